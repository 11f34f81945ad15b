"""The answer that a player's panel marks: the opponents' tactics, less what a person would see as waste."""

from typing import NamedTuple

from engine.cats.bids import Bids
from engine.cats.check import chosen_check
from engine.cats.fight.damage import blow_damage, damage_checks
from engine.cats.fight.prompts import HOLD_ON, WAIT, bidders, prompts, sealed_check, skills_open
from engine.cats.fight.state import FightState
from engine.cats.fight.tactics import tactic
from engine.cats.fight.tangle import LET_GO, may_let_go
from engine.dice import Dice
from engine.prompt import Choice, Prompt, number


class Bar(NamedTuple):
    """What the rivals' sheets tell of a sealed contest."""

    least: int
    """No lower total can win."""
    sure: int
    """This total wins whatever they bid."""


def bar(state: FightState, seat: int) -> Bar:
    rivals = [
        [Bids(state.cat(other), state.content, skill) for skill in skills_open(state, other)]
        for other in bidders(state)
        if other != seat
    ]
    # Only an attacker wins a tie.
    margin = int(state.step == "tangle" or seat != state.mover)
    least = max(min(bids.free.total for bids in rival) for rival in rivals)
    return Bar(least + margin, max(bids.best_total() for rival in rivals for bids in rival) + margin)


def declared(state: FightState, option: Choice) -> FightState:
    """Once the mover has named that swat, pounce or squeeze, and before its bid."""
    return state.but(step=option["act"], target=number(option, "target"))


def suggestion(state: FightState, prompt: Prompt, dice: Dice) -> tuple[Choice, Choice | None]:
    if prompt.name == "tangle" and may_let_go(state, prompt.seat):
        return LET_GO, None
    choice = thrifty(state, prompt, dice)
    if prompt.name != "turn" or choice == WAIT:
        return choice, None
    state = declared(state, choice)
    bid = thrifty(state, next(each for each in prompts(state) if each.seat == prompt.seat), dice)
    if state.step == "squeeze":
        check = chosen_check(state.cat(prompt.seat), state.content, "pounce", bid)
        if check.total < len(state.tangle_of(state.target)):
            return WAIT, None
    return choice, bid


def thrifty(state: FightState, prompt: Prompt, dice: Dice) -> Choice:
    """The tactics buy damage at any price, and may aim above anything that a rival can reach."""
    if prompt.name == "damage" and (blow := state.blow):
        safe = [check for check in damage_checks(state, blow) if not check.takes_last_point(state.cat(prompt.seat))]
        # Of equal bargains, the harder blow.
        return max(reversed(safe), key=lambda check: blow_damage(state, blow, check) - check.price).choice
    choice = tactic(state, prompt, dice)
    if not prompt.parts:
        return choice
    check, sure = sealed_check(state, prompt.seat, choice), bar(state, prompt.seat).sure
    if check.total <= sure:
        return choice
    enough = Bids(state.cat(prompt.seat), state.content, check.skill).reaching(sure).choice
    return HOLD_ON | {"mode": choice["mode"]} | enough if "mode" in choice else enough

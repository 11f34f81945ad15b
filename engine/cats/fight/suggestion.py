"""What a player's panel advises: the totals that matter, and the answer that it marks."""

from typing import NamedTuple

from engine.cats.bids import Bids
from engine.cats.fight.prompts import WAIT, bidders, prompts, skills_open
from engine.cats.fight.state import FightState
from engine.cats.fight.tactics import tactic
from engine.cats.fight.tangle import LET_GO, should_let_go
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
    """The tactics' own answer, with the bid of an attack, so that one press makes the move."""
    if prompt.name == "tangle" and should_let_go(state, prompt.seat):
        return LET_GO, None
    choice = tactic(state, prompt, dice)
    if prompt.name != "turn" or choice == WAIT:
        return choice, None
    state = declared(state, choice)
    return choice, tactic(state, next(each for each in prompts(state) if each.seat == prompt.seat), dice)

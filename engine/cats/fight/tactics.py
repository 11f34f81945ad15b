"""How a self-running opponent fights. It sees only what the card shows, keeps its last point, and never kills."""

from engine.cats.bids import Bids
from engine.cats.check import Check
from engine.cats.fight.damage import blow_damage, damage_checks
from engine.cats.fight.prompts import HOLD_ON, WAIT, bidders, skills_open, squeeze_checks
from engine.cats.fight.state import FightState
from engine.cats.sheet import Cat, Skill
from engine.dice import Dice
from engine.prompt import Choice, Prompt, number

WIDEST_MARGIN = 2
"""How far above a rival's bare check it may aim."""


def tactic(state: FightState, prompt: Prompt, dice: Dice) -> Choice:
    seat, cat = prompt.seat, state.cat(prompt.seat)
    match prompt.name:
        case "turn":
            return _turn(state, prompt, dice)
        case "squeeze":
            return [check for check in squeeze_checks(state, state.target) if not check.takes_last_point(cat)][
                -1
            ].choice
        case "attack":
            return _outbid(state, seat, skills_open(state, seat)[0], _bare(state, state.target, "jump"), dice).choice
        case "defence":
            attack = _bare(state, state.mover, skills_open(state, state.mover)[0])
            return _outbid(state, seat, "jump", attack + 1, dice).choice
        case "tangle":
            return _in_tangle(state, seat, dice)
        case "damage" if blow := state.blow:
            safe = [check for check in damage_checks(state, blow) if not check.takes_last_point(cat)]
            return max(safe, key=lambda check: blow_damage(state, blow, check)).choice
    return prompt.default


def _bare(state: FightState, seat: int, skill: Skill) -> int:
    cat = state.cat(seat)
    return cat.pool(state.content.skills[skill]).score + cat.skill(skill)


def _turn(state: FightState, prompt: Prompt, dice: Dice) -> Choice:
    free = [number(option, "target") for option in prompt.options if option["act"] == "swat"]
    if not free:
        return next((option for option in prompt.options if option["act"] == "squeeze"), WAIT)
    foe = state.weakest(free)
    seat, jump = prompt.seat, _bare(state, foe, "jump")
    can_pin = _hopeful(state, seat, "pounce", jump) and _hopeful(state, seat, "wrestle", _slipperiness(state, foe) + 1)
    if can_pin and not _hopeful(state, seat, "swat", jump):
        return {"act": "pounce", "target": foe}
    stronger = _bare(state, seat, "wrestle") > _bare(state, foe, "wrestle")
    return {"act": dice.pick(("swat", "pounce") if can_pin and stronger else ("swat",)), "target": foe}


def _slipperiness(state: FightState, seat: int) -> int:
    """What must be beaten to hurt that cat in a tangle, whether it fights or flees."""
    return max(_bare(state, seat, "wrestle"), _bare(state, seat, "jump"))


def _hopeful(state: FightState, seat: int, skill: Skill, needed: int) -> bool:
    cat = state.cat(seat)
    return Bids(cat, state.content, skill).best_total(_spare(cat)) >= needed


def _spare(cat: Cat) -> int:
    return max(0, cat.in_hand - 1)


def _outbid(state: FightState, seat: int, skill: Skill, needed: int, dice: Dice) -> Check:
    """The cheapest check to reach `needed` and a random margin, or to come nearest; nothing on a lost cause."""
    aim, cat = needed + dice.between(0, WIDEST_MARGIN), state.cat(seat)
    bids = Bids(cat, state.content, skill)
    best = bids.best_total(_spare(cat))
    return bids.reaching(min(aim, best)) if best >= needed else bids.free


def _in_tangle(state: FightState, seat: int, dice: Dice) -> Choice:
    others = [other for other in bidders(state) if other != seat]
    rival = max(_bare(state, other, "wrestle") for other in others)
    sure = max(_slipperiness(state, other) for other in others) + 1
    wrestle = _outbid(state, seat, "wrestle", sure if _hopeful(state, seat, "wrestle", sure) else rival + 1, dice)
    if wrestle.total <= rival and (jump := _outbid(state, seat, "jump", rival + 1, dice)).total > rival:
        return HOLD_ON | {"mode": "flee"} | jump.choice
    return HOLD_ON | {"mode": "bite"} | wrestle.choice

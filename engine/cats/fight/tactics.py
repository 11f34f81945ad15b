"""How a self-running cat fights. It sees only what the card shows, keeps its last point, and never kills."""

from engine.cats.bids import Bids
from engine.cats.check import MOST_KNACKS_AT_ONCE, Check, knacks_for, make_check
from engine.cats.fight.damage import blow_damage, damage_checks, damage_dealt
from engine.cats.fight.prompts import HOLD_ON, WAIT, bidders, skills_open, squeeze_checks
from engine.cats.fight.state import Blow, FightState
from engine.cats.fight.tangle import bare, deadlocked, reach
from engine.cats.sheet import Skill
from engine.dice import Dice
from engine.prompt import Choice, Prompt, number

WIDEST_MARGIN = 2
"""How far above what it needs it may aim."""
_POINTS_FOR_A_WOUND = 2
_GOOD_SWAT = 2
"""In wounds."""
_FLEE: Choice = HOLD_ON | {"mode": "flee"}
_BITE: Choice = HOLD_ON | {"mode": "bite"}


def tactic(state: FightState, prompt: Prompt, dice: Dice) -> Choice:
    seat, cat = prompt.seat, state.cat(prompt.seat)
    match prompt.name:
        case "turn":
            return _turn(state, prompt, dice)
        case "squeeze":
            safe = [check for check in squeeze_checks(state, state.target) if not check.takes_last_point(cat)]
            return safe[-1].choice
        case "attack":
            skill, foe = skills_open(state, seat)[0], state.target
            check = _outbid(state, seat, skill, bare(state, foe, "jump"), reach(state, foe, "jump"), dice)
            return _sharpened(state, check).choice
        case "defence":
            skill, foe = skills_open(state, state.mover)[0], state.mover
            return _outbid(state, seat, "jump", bare(state, foe, skill) + 1, reach(state, foe, skill) + 1, dice).choice
        case "tangle" if deadlocked(state, bidders(state)) and dice.roll(2) == 1:
            return _FLEE
        case "tangle":
            return in_tangle(state, seat, dice)
        case "damage" if state.blow:
            return best_blow(state, state.blow).choice
    return prompt.default


def best_blow(state: FightState, blow: Blow) -> Check:
    """Any price for the blow that ends a foe's fight, and otherwise only a bargain."""
    enough, cat = state.wounds_to_drop(blow.victim), state.cat(blow.striker)

    def worth(check: Check) -> tuple[bool, int, int]:
        damage = min(blow_damage(state, blow, check), enough)
        return damage == enough, _POINTS_FOR_A_WOUND * damage - check.price, damage

    return max((check for check in damage_checks(state, blow) if not check.takes_last_point(cat)), key=worth)


def in_tangle(state: FightState, seat: int, dice: Dice, would_rather_flee: bool = False) -> Choice:
    """It fights unless it is outmatched and can get away for less. Failing both, it takes its higher check."""
    foes = [foe for foe in state.foes(seat) if foe in bidders(state)]
    ours = {each: bare(state, each, "wrestle") for each in bidders(state) if each not in foes}
    own, friend = ours[seat], max((total for each, total in ours.items() if each != seat), default=0)
    rival = max(foes, key=lambda foe: _slipperiness(state, foe))
    threat, hold = max(bare(state, foe, "wrestle") for foe in foes), _slipperiness(state, rival)
    if friend > hold:
        # Only the single highest acts, so of equal friends one fights, and the others give way by a low Jump.
        if seat == max(ours, key=lambda each: (ours[each], each == state.mover)):
            friend = 0
        else:
            return _FLEE if own == friend else _BITE
    top, wrestling = max(threat, friend), reach(state, seat, "wrestle")
    sure = max(top, reach(state, rival, "wrestle"), reach(state, rival, "jump")) + 1
    fight = _outbid(state, seat, "wrestle", (max(top, hold) if wrestling > hold else top) + 1, sure, dice)
    flight = _outbid(state, seat, "jump", top + 1, sure, dice)
    outmatched = fight.total <= top or (own < threat and flight.price < fight.price)
    if flight.total > top and (outmatched or (would_rather_flee and own <= hold)):
        return _FLEE | flight.choice
    return _FLEE if fight.total < bare(state, seat, "jump") <= threat else _BITE | fight.choice


def _turn(state: FightState, prompt: Prompt, dice: Dice) -> Choice:
    seat = prompt.seat
    free = [number(option, "target") for option in prompt.options if option["act"] == "swat"]
    swat, pounce, wrestle = (reach(state, seat, skill) for skill in ("swat", "pounce", "wrestle"))
    hits = [foe for foe in free if swat >= bare(state, foe, "jump")]
    pins = [foe for foe in free if pounce >= bare(state, foe, "jump") and wrestle > _slipperiness(state, foe)]
    # A pounce deals no damage, so it pays against a foe that can be held for nothing and has a way to go.
    held = [foe for foe in pins if bare(state, seat, "wrestle") > _slipperiness(state, foe)]
    sound = [
        *_aimed("swat", hits),
        *_aimed("pounce", [foe for foe in held if state.wounds_to_drop(foe) > _GOOD_SWAT]),
    ]
    joins = [option for option in prompt.options if option["act"] == "squeeze" and _worth_joining(state, option)]
    return dice.pick(sound or _aimed("pounce", pins) or joins or _aimed("swat", free) or [WAIT])


def _aimed(act: str, foes: list[int]) -> list[Choice]:
    return [{"act": act, "target": foe} for foe in foes]


def _worth_joining(state: FightState, option: Choice) -> bool:
    """Each cat in a tangle brings it one more contest a round, which helps only the side that can win them."""
    seat, tangle = state.mover, state.tangle_of(number(option, "target"))
    foes = [foe for foe in state.foes(seat) if foe in tangle]
    ours = [reach(state, seat, "wrestle"), *(bare(state, each, "wrestle") for each in tangle if each not in foes)]
    return reach(state, seat, "pounce") >= len(tangle) and max(ours) > max(bare(state, foe, "wrestle") for foe in foes)


def _slipperiness(state: FightState, seat: int) -> int:
    """What must be beaten to hurt that cat in a tangle, whether it fights or flees."""
    return max(bare(state, seat, "wrestle"), bare(state, seat, "jump"))


def _outbid(state: FightState, seat: int, skill: Skill, needed: int, enough: int, dice: Dice) -> Check:
    """The cheapest check to reach `needed` and a random margin, up to `enough`; nothing on a lost cause."""
    cat = state.cat(seat)
    bids = Bids(cat, state.content, skill)
    aim, best = max(needed, bids.free.total) + dice.between(0, WIDEST_MARGIN), bids.best_total(max(0, cat.in_hand - 1))
    return bids.reaching(min(aim, enough, best)) if best >= needed else bids.free


def _sharpened(state: FightState, check: Check) -> Check:
    """With a knack that adds to the damage check, in place of points bid, where that makes the blow harder."""
    cat, content, strength = state.cat(state.mover), state.content, state.cat(state.target).strength.score
    if check.total < bare(state, state.target, "jump") or len(check.knacks) >= MOST_KNACKS_AT_ONCE:
        return check
    plain = damage_dealt(cat.strength.score, strength)
    for name in knacks_for(cat, content, "swat") if check.skill == "swat" else ():
        knack = content.knacks[name]
        if name not in check.knacks and damage_dealt(cat.strength.score + knack.damage_bonus, strength) > plain:
            sharper = make_check(cat, content, "swat", max(0, check.bid - knack.bonus), (*check.knacks, name))
            if not (sharper.shortfall(cat) or sharper.takes_last_point(cat)):
                return sharper
    return check

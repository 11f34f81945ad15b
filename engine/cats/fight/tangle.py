"""What can be told of a tangle before its next contest."""

from engine.cats.bids import Bids
from engine.cats.fight.damage import blow_damage, damage_checks, fells
from engine.cats.fight.prompts import HOLD_ON
from engine.cats.fight.state import Blow, FightState
from engine.cats.sheet import Skill
from engine.prompt import Choice

LET_GO: Choice = {"act": "let_go"}


def bare(state: FightState, seat: int, skill: Skill) -> int:
    cat = state.cat(seat)
    return cat.pool(state.content.skills[skill]).score + cat.skill(skill)


def reach(state: FightState, seat: int, skill: Skill) -> int:
    """The highest check that leaves it a point."""
    cat = state.cat(seat)
    return Bids(cat, state.content, skill).best_total(max(0, cat.in_hand - 1))


def locked(state: FightState, tangle: tuple[int, ...]) -> bool:
    """The best wrestler is matched for nothing, and nobody has a point to spare that would beat it."""
    level = _level(state, tangle)
    return len(level) > 1 and all(reach(state, seat, "wrestle") <= _top(state, tangle) for seat in tangle)


def deadlocked(state: FightState, tangle: tuple[int, ...]) -> bool:
    """Locked between foes. Friends who tie with each other can end that by giving way."""
    return len({state.seat(seat).side for seat in _level(state, tangle)}) > 1 and locked(state, tangle)


def _top(state: FightState, tangle: tuple[int, ...]) -> int:
    return max((bare(state, seat, "wrestle") for seat in tangle), default=0)


def _level(state: FightState, tangle: tuple[int, ...]) -> list[int]:
    top = _top(state, tangle)
    return [seat for seat in tangle if top in (bare(state, seat, "wrestle"), bare(state, seat, "jump"))]


def standing_still(state: FightState, seat: int) -> Choice:
    """The free answer that keeps a locked tangle's tie."""
    top = _top(state, state.tangle_of(seat))
    return HOLD_ON | {"mode": "flee"} if bare(state, seat, "wrestle") < top == bare(state, seat, "jump") else HOLD_ON


def may_let_go(state: FightState, seat: int) -> bool:
    return not state.blow and not state.seat(seat).letting_go and locked(state, state.tangle_of(seat))


def should_let_go(state: FightState, seat: int) -> bool:
    """Nothing better is left, or a friend has already offered to."""
    tangle, side = state.tangle_of(seat), state.seat(seat).side
    offered = any(state.seat(each).letting_go and state.seat(each).side == side for each in tangle)
    return may_let_go(state, seat) and (offered or deadlocked(state, tangle))


def all_let_go(state: FightState, tangle: tuple[int, ...]) -> bool:
    """Opponents who play by themselves always agree, but never offer."""
    return {state.seat(seat).letting_go for seat in tangle if not state.seat(seat).npc} == {True}


def killers(state: FightState, seat: int) -> list[int]:
    """The cats of its tangle whose hardest bite would kill it. Opponents who play by themselves never kill."""
    if not state.deadly:
        return []
    found = []
    for biter in (each for each in state.tangle_of(seat) if each != seat and not state.seat(each).npc):
        bite = Blow(striker=biter, victim=seat, bite=True)
        if any(fells(state.cat(seat), blow_damage(state, bite, check)) for check in damage_checks(state, bite)):
            found.append(biter)
    return found

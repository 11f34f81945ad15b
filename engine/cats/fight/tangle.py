"""What can be told of a tangle before its next contest."""

from engine.cats.bids import Bids
from engine.cats.fight.damage import blow_damage, damage_checks, fells
from engine.cats.fight.state import Blow, FightState
from engine.prompt import Choice

LET_GO: Choice = {"act": "let_go"}


def locked(state: FightState, tangle: tuple[int, ...]) -> bool:
    """Fighting on can only tie: two or more share the top, and nobody has a point to spare that would change it."""
    ranges = []
    for seat in tangle:
        bids = Bids(cat := state.cat(seat), state.content, "wrestle")
        ranges.append((bids.free.total, bids.best_total(max(0, cat.in_hand - 1))))
    top = max((best for _, best in ranges), default=0)
    return ranges.count((top, top)) > 1


def may_let_go(state: FightState, seat: int) -> bool:
    return not state.blow and not state.seat(seat).letting_go and locked(state, state.tangle_of(seat))


def all_let_go(state: FightState, tangle: tuple[int, ...]) -> bool:
    """Opponents who play by themselves always agree."""
    return all(state.seat(seat).letting_go or state.seat(seat).npc for seat in tangle)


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

"""Whose turn it is, and when the duel is over."""

from collections.abc import Sequence
from itertools import groupby

from engine.dice import Dice
from engine.dragons.events import Ambushed, DuelEnded, Ending, Initiative
from engine.dragons.moves import land
from engine.dragons.odds import D100, heaviest_blow
from engine.dragons.state import MOST_TURNS, DuelState
from engine.kind import Moved
from engine.state import Event


def first_turn(state: DuelState, dice: Dice) -> Moved[DuelState]:
    surprising = [seat.id for seat in state.standing if seat.id == state.ambusher]
    others, rolls = _by_initiative([seat.id for seat in state.standing if seat.id != state.ambusher], dice)
    order = (*surprising, *others)
    state, events = turn_to(state.but(order=order, round=1), order[0])
    return state, [*(Ambushed(seat=seat) for seat in surprising), *rolls, *events]


def next_turn(state: DuelState) -> Moved[DuelState]:
    state, events = ended_if_over(state.but(turns_taken=state.turns_taken + 1))
    if state.ending:
        return state, events
    later = state.order[state.order.index(state.turn) + 1 :]
    following = next(seat for seat in (*later, *state.order) if state.seat(seat).standing)
    return turn_to(state.but(round=state.round + (following not in later)), following)


def ended_if_over(state: DuelState) -> Moved[DuelState]:
    if state.victim or not (ending := _ending(state)):
        return state, []
    winners = tuple(seat.id for seat in state.standing) if ending == "won" else ()
    return state.but(ending=ending), [DuelEnded(ending=ending, winners=winners)]


def _ending(state: DuelState) -> Ending | None:
    if not state.standing:
        return "nobody"
    if len(state.sides_standing) == 1:
        return "won" if state.order else "avoided"
    if not any(heaviest_blow(seat.sheet, enemy.sheet) for seat in state.standing for enemy in state.enemies(seat.id)):
        return "harmless"
    return "too_long" if state.turns_taken >= MOST_TURNS else None


def turn_to(state: DuelState, seat: int) -> Moved[DuelState]:
    state, dragon = state.but(turn=seat, tried_to_flee=False), state.seat(seat)
    return land(state, seat, forced=True) if dragon.airborne and not dragon.sheet.stays_aloft else (state, [])


def _by_initiative(seats: Sequence[int], dice: Dice, again: bool = False) -> tuple[list[int], list[Event]]:
    """Those who tie roll again among themselves."""
    if len(seats) < 2:
        return list(seats), []
    rolls = sorted(((seat, dice.roll(D100)) for seat in seats), key=lambda pair: -pair[1])
    order: list[int] = []
    events: list[Event] = [Initiative(rolls=tuple(rolls), again=again)]
    for _, tied in groupby(rolls, key=lambda pair: pair[1]):
        settled, rerolls = _by_initiative([seat for seat, _ in tied], dice, again=True)
        order += settled
        events += rerolls
    return order, events

"""Whose turn it is: the order, the end of a turn, of a round and of the fight."""

from collections.abc import Sequence
from itertools import groupby

from engine.cats.fight.damage import gravely_wounded
from engine.cats.fight.events import Exited, FightEnded, Ordered, RoundEnded, Untangled
from engine.cats.fight.state import Ending, Fate, Fighter, FightState
from engine.cats.fight.tangle import all_let_go, locked
from engine.dice import Dice
from engine.length import backs_off
from engine.state import Event

STALEMATE_ROUNDS = 5


def initiative(fighters: Sequence[Fighter], ambusher: int | None, dice: Dice) -> Ordered:
    strengths = {each.id: (each.sheet.strength.score, each.sheet.strength.in_hand) for each in fighters}
    rolls: dict[int, tuple[int, ...]] = {}

    def ranked(marks: dict[int, tuple[int, ...]]) -> list[int]:
        order = []
        for _, group in groupby(sorted(marks, key=marks.__getitem__, reverse=True), key=marks.__getitem__):
            if len(tied := list(group)) > 1:
                rolls.update({seat: (*rolls.get(seat, ()), dice.roll(100)) for seat in tied})
                tied = ranked({seat: rolls[seat] for seat in tied})
            order += tied
        return order

    order = ranked({seat: (seat == ambusher, *strength) for seat, strength in strengths.items()})
    return Ordered(order=tuple(order), ambusher=ambusher, strengths=strengths, rolls=rolls)


def turn_begun(state: FightState) -> FightState:
    return state.but(step="tangle" if state.tangle_of(state.mover) else "turn", target=0, blow=None)


def put_out(state: FightState, seat: int, fate: Fate, events: list[Event]) -> FightState:
    cat = state.cat(seat)
    if fate == "killed":
        cat = cat.but(dead=True)
    elif fate in ("near_death", "spared"):
        cat = cat.but(near_death=True)
    if fate != "withdrawn":
        events.append(Exited(seat=seat, fate=fate))
    return state.changed(seat, sheet=cat, standing=False, fate=fate, stopping=False)


def fall(state: FightState, seat: int) -> Fate:
    """What becomes of a cat with nothing in hand and a wound."""
    fighter, blow = state.seat(seat), state.blow
    if state.training:
        return "beaten"
    if state.deadly and blow and blow.bite and blow.check and blow.victim == seat:
        return "spared" if fighter.absent else "killed"
    return "near_death" if state.deadly and gravely_wounded(fighter.sheet) else "fainted"


def tidied(state: FightState, events: list[Event]) -> FightState:
    """Tangles lose the cats that are out, and end when they hold only one side or all in them have let go."""
    left = [tuple(seat for seat in tangle if state.seat(seat).standing) for tangle in state.tangles]
    kept = tuple(tangle for tangle in left if len({state.seat(seat).side for seat in tangle}) > 1)
    events += [Untangled() for tangle in left if tangle not in kept and len(tangle) > 1]
    state = state.but(tangles=kept)
    for fighter in state.seats:
        if fighter.letting_go and not locked(state, state.tangle_of(fighter.id)):
            state = state.changed(fighter.id, letting_go=False)
    if parted := next((tangle for tangle in kept if all_let_go(state, tangle)), None):
        events.append(Untangled())
        return tidied(state.but(tangles=tuple(tangle for tangle in kept if tangle != parted)), events)
    return state


def turn_ended(state: FightState, events: list[Event]) -> FightState:
    """Fainting and backing off are settled only here, so an action is whole, even if it takes a last point."""
    for fighter in state.standing:
        if fighter.sheet.fainted:
            state = put_out(state, fighter.id, fall(state, fighter.id), events)
        elif _has_had_enough(state, fighter):
            state = put_out(state, fighter.id, "backed_off", events)
    state = tidied(state, events)
    if len(state.sides_standing) < 2:
        return _decided(state, events)
    if queue := tuple(seat for seat in state.queue[1:] if state.seat(seat).standing):
        return turn_begun(state.but(queue=queue))
    return _round_ended(state, events)


def _has_had_enough(state: FightState, fighter: Fighter) -> bool:
    cat, wounded = fighter.sheet, state.blow and state.blow.victim == fighter.id and state.blow.taken
    return bool(wounded) and backs_off(state.length, cat.wounds, cat.wounds + cat.spent + cat.in_hand)


def _round_ended(state: FightState, events: list[Event]) -> FightState:
    events.append(RoundEnded(round=state.round))
    if all(fighter.stopping for fighter in state.standing):
        return _ended(state, "agreed", events)
    for fighter in state.standing:
        if fighter.stopping and not state.tangle_of(fighter.id):
            state = put_out(state, fighter.id, "stopped", events)
    if len(state.sides_standing) < 2:
        return _decided(state, events)
    if state.round - state.last_damage >= STALEMATE_ROUNDS:
        return _ended(state, "stalemate", events)
    queue = tuple(seat for seat in state.order if state.seat(seat).standing)
    return turn_begun(state.but(round=state.round + 1, queue=queue))


def winners(state: FightState) -> tuple[int, ...]:
    """The last side standing: its fallen too, but not those who left the fight."""
    won = state.sides_standing if state.ending == "won" else ()
    stayed = (fighter for fighter in state.seats if fighter.fate not in ("yielded", "stopped", "withdrawn"))
    return tuple(fighter.id for fighter in stayed if fighter.side in won)


def _decided(state: FightState, events: list[Event]) -> FightState:
    return _ended(state, "won" if state.standing else "nobody", events)


def _ended(state: FightState, ending: Ending, events: list[Event]) -> FightState:
    state = state.but(ending=ending, blow=None, tangles=())
    events.append(FightEnded(ending=ending, winners=winners(state)))
    return state

"""The duel: a chance to slip away, initiative, then turns until one side is left."""

from fractions import Fraction
from typing import Any

from engine.dice import Dice
from engine.dragons import moves
from engine.dragons.rules import DragonRules
from engine.dragons.sheet import Dragon
from engine.dragons.state import FIGHT, FLEE, KILL, LAND, MOST_DRAGONS, SPARE, YIELD, Duellist, DuelState, strike
from engine.dragons.tactics import best_strike, chance_of_defeat, ordered_move
from engine.dragons.turns import ended_if_over, first_turn, next_turn, turn_to
from engine.kind import Instructions, Kind, Moved
from engine.length import length_of
from engine.model import expect
from engine.prompt import Choice, Prompt, number
from engine.refusal import Refusal
from engine.state import OWN_SIDE, Event, Outcome, Seat, Setup


class Duel(Kind[DuelState]):
    name = "dragons.duel"

    def start(self, setup: Setup, dice: Dice) -> Moved[DuelState]:
        if len(setup.seats) > MOST_DRAGONS:
            raise Refusal("refused-scene-full", most=MOST_DRAGONS)
        stakes: Any = setup.terms["stakes"]
        seats, rules = tuple(map(_duellist, setup.seats)), expect(DragonRules, setup.rules)
        state = DuelState(seats=seats, rules=rules, stakes=stakes, ambusher=setup.ambusher)
        return ended_if_over(state.but(length=length_of(setup.terms)))

    def prompts(self, state: DuelState) -> tuple[Prompt, ...]:
        if state.ending:
            return ()
        if not state.order:
            attacked = state.enemies(state.seats[0].id)
            return tuple(Prompt(each.id, "challenge", FIGHT, (FIGHT, *_escape(state, each.id))) for each in attacked)
        seat = state.turn
        if state.victim:
            return (Prompt(seat, "mercy", SPARE, (SPARE, KILL)),)
        dragon = state.seat(seat)
        strikes = (strike(weapon, enemy.id) for enemy in state.enemies(seat) for weapon in dragon.ready_attacks)
        options = (*strikes, *_escape(state, seat), *([LAND] if dragon.airborne else []), YIELD)
        # Breath that must recharge is something spent, which a default never does.
        return (Prompt(seat, "turn", best_strike(state, seat, "bite" if state.rules.recharge else None), options),)

    def resolve(self, state: DuelState, choices: dict[int, Choice], dice: Dice) -> Moved[DuelState]:
        if not state.order:
            return _challenge_answered(state, choices, dice)
        choice = choices[state.turn]
        if state.victim:
            return _turn_over(moves.decide_life(state, kill=choice == KILL))
        state, events = _acted(state, choice, dice)
        dragon = state.seat(state.turn)
        if choice == FLEE and dragon.standing and not state.rules.fleeing_takes_turn:
            return state.but(tried_to_flee=True), events
        breath_in = state.rules.recharge if choice["act"] == "breath" else max(0, dragon.breath_in - 1)
        state = state.with_seat(dragon.but(breath_in=breath_in))
        return (state, events) if state.victim else _turn_over((state, events))

    def outcome(self, state: DuelState) -> Outcome:
        return Outcome(
            sheets={seat.id: state.sheet_after(seat) if seat.standing else seat.sheet for seat in state.seats},
            winners=tuple(seat.id for seat in state.standing) if state.ending == "won" else (),
        )

    def keeps(self, state: DuelState, seat: int) -> bool:
        return state.seat(seat).standing or seat == state.victim

    def open_sides(self, state: DuelState) -> tuple[int, ...]:
        return () if state.ending or state.victim else (OWN_SIDE, *state.sides_standing)

    def join(self, state: DuelState, seat: Seat, dice: Dice) -> Moved[DuelState]:
        if len(state.seats) >= MOST_DRAGONS:
            raise Refusal("refused-scene-full", most=MOST_DRAGONS)
        order = (*state.order, seat.id) if state.order else ()
        return state.but(seats=(*state.seats, _duellist(seat)), order=order), []

    def leave(self, state: DuelState, seat: int, dice: Dice) -> Moved[DuelState]:
        return _settled(moves.out(state, seat, "withdrawn"))

    def edited(self, state: DuelState, seat: int, dice: Dice) -> Moved[DuelState]:
        dragon = state.seat(seat)
        if not dragon.standing:
            return state, []
        if dragon.sheet.dead:
            return _settled(moves.out(state, seat, "killed"))
        state = state.with_seat(dragon.but(airborne=dragon.airborne and dragon.sheet.flies))
        return _settled(moves.wounded(state, seat))

    def by_orders(self, view: DuelState, prompt: Prompt, instructions: Instructions, dice: Dice) -> Choice | None:
        return ordered_move(view, prompt, instructions)

    def by_tactics(self, view: DuelState, prompt: Prompt, dice: Dice) -> Choice:
        if prompt.name == "turn":
            return best_strike(view, prompt.seat)
        return KILL if prompt.name == "mercy" else FIGHT

    def suggested(self, view: DuelState, prompt: Prompt, dice: Dice) -> tuple[Choice, Choice | None]:
        return SPARE if prompt.name == "mercy" else self.by_tactics(view, prompt, dice), None

    def lethal(self, state: DuelState) -> bool:
        return state.deadly

    def peril(self, view: DuelState, prompt: Prompt) -> Fraction:
        return chance_of_defeat(view, prompt.seat) if view.deadly and prompt.name != "mercy" else Fraction(0)

    def has_turn(self, state: DuelState, seat: int) -> bool:
        return seat == state.turn and not state.victim

    def foreseen(self, state: DuelState, seat: int) -> DuelState | None:
        if not state.enemies(seat):
            return None
        order = state.order or tuple(each.id for each in state.standing)
        return turn_to(state.but(order=order, victim=None), seat)[0]

    def situation(self, state: DuelState, seat: int) -> str:
        """Wounds are the ordinary course of a duel, until they bring a fall near."""
        dragon = state.seat(seat)
        return f"{super().situation(state, seat)} {dragon.airborne} {2 * dragon.sheet.harm >= dragon.sheet.full_health}"


def _duellist(seat: Seat) -> Duellist:
    sheet = expect(Dragon, seat.sheet)
    sheet.ensure_fit()
    return Duellist(**dict(seat), began_with=sheet.health, airborne=sheet.stays_aloft)


def _escape(state: DuelState, seat: int) -> tuple[Choice, ...]:
    """Not offered when even the best roll against the worst would fail."""
    return (FLEE,) if not state.tried_to_flee and state.chance_to_flee(seat) else ()


def _challenge_answered(state: DuelState, choices: dict[int, Choice], dice: Dice) -> Moved[DuelState]:
    events: list[Event] = []
    for seat in sorted(choices):
        if choices[seat] == FLEE and state.enemies(seat):
            state, chase = moves.flee(state, seat, dice)
            events += chase
    state, ending = ended_if_over(state)
    state, opening = (state, []) if state.ending else first_turn(state, dice)
    return state, [*events, *ending, *opening]


def _acted(state: DuelState, choice: Choice, dice: Dice) -> Moved[DuelState]:
    seat = state.turn
    match choice["act"]:
        case "flee":
            return moves.flee(state, seat, dice)
        case "land":
            return moves.land(state, seat, forced=False)
        case "yield":
            return moves.out(state, seat, "yielded")
    return moves.attack(state, seat, "breath" if choice["act"] == "breath" else "bite", number(choice, "target"), dice)


def _turn_over(moved: Moved[DuelState]) -> Moved[DuelState]:
    state, events = next_turn(moved[0])
    return state, [*moved[1], *events]


def _settled(moved: Moved[DuelState]) -> Moved[DuelState]:
    """After a change out of turn. The turn moves only if the dragon that had it is gone."""
    state, events = moved
    if not state.order or state.seat(state.turn).standing:
        state, ending = ended_if_over(state)
        return state, [*events, *ending]
    state, spared = moves.decide_life(state, kill=False) if state.victim else (state, [])
    return _turn_over((state, [*events, *spared]))

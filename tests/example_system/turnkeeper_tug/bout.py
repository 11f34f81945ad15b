"""One sealed pull each: might plus a die for a heave, or plus 3 for a steady pull. The higher wins."""

from engine.dice import Dice
from engine.kind import Kind, Moved
from engine.model import expect
from engine.prompt import Choice, Prompt
from engine.state import Event, Outcome, Seat, Setup, State
from turnkeeper_tug.sheet import Puller

HEAVE: Choice = {"act": "heave"}
STEADY: Choice = {"act": "steady"}


class Rope(State[Seat]):
    tag: str = "tug.bout"
    ended: bool = False


class Pulled(Event):
    tag: str = "tug.pulled"
    seat: int
    force: int


class Bout(Kind[Rope]):
    name = "tug.bout"

    def start(self, setup: Setup, dice: Dice) -> Moved[Rope]:
        return Rope(seats=setup.seats), []

    def prompts(self, state: Rope) -> tuple[Prompt, ...]:
        return () if state.ended else tuple(Prompt(seat.id, "pull", STEADY, (HEAVE, STEADY)) for seat in state.seats)

    def resolve(self, state: Rope, choices: dict[int, Choice], dice: Dice) -> Moved[Rope]:
        forces = {
            seat.id: expect(Puller, seat.sheet).might + (dice.roll(6) if choices[seat.id] == HEAVE else 3)
            for seat in state.seats
        }
        seats = tuple(seat.but(standing=forces[seat.id] == max(forces.values())) for seat in state.seats)
        return state.but(seats=seats, ended=True), [Pulled(seat=seat, force=force) for seat, force in forces.items()]

    def leave(self, state: Rope, seat: int, dice: Dice) -> Moved[Rope]:
        return state.with_seat(state.seat(seat).but(standing=False)).but(ended=True), []

    def outcome(self, state: Rope) -> Outcome:
        winners = (state.standing[0].id,) if len(state.standing) == 1 else ()
        return Outcome(sheets={seat.id: seat.sheet for seat in state.seats}, winners=winners)

    def by_tactics(self, view: Rope, prompt: Prompt, dice: Dice) -> Choice:
        return HEAVE

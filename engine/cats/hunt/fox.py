"""The fight for a catch that the fox wants. Wounds are real, but a few of them decide it, and nobody dies."""

from engine.cats.fight.kind import Fight
from engine.cats.fight.prompts import YIELD
from engine.cats.fight.state import FightState
from engine.cats.hunt.events import Carried
from engine.cats.hunt.state import FOX, HuntState
from engine.cats.records import with_catch, with_fox_driven_off, with_miss
from engine.cats.sheet import Cat
from engine.dice import Dice
from engine.kind import Moved
from engine.model import expect
from engine.prompt import Choice, word
from engine.state import Outcome, Seat, Setup

HUNTER_SEAT, FOX_SEAT = 1, 2


class FoxFightState(FightState):
    tag: str = "cats.fox"
    prey_id: str
    uncounted: bool = False
    """As in the hunt that led to it."""

    def wounds_to_drop(self, seat: int) -> int:
        return min(super().wounds_to_drop(seat), self.content.threats[FOX].nerve - len(self.seat(seat).lost))


def fight_for_catch(hunt: HuntState) -> Setup:
    """The hunter, having chosen the moment, strikes first."""
    build = hunt.rules.content.opponents[FOX]
    fox = Seat(id=FOX_SEAT, name=build.name, gender=build.gender, sheet=build.sheet(), side=FOX_SEAT, npc=FOX)
    return Setup(
        kind=FoxFight.name,
        seats=(Seat(**dict(hunt.hunter)), fox),
        rules=hunt.rules.but(death=False),
        terms={"stakes": "real", "prey": str(hunt.prey_id)} | ({"uncounted": 1} if hunt.uncounted else {}),
        ambusher=HUNTER_SEAT,
    )


class FoxFight(Fight):
    name = "cats.fox"

    def start(self, setup: Setup, dice: Dice) -> Moved[FightState]:
        state, events = super().start(setup, dice)
        fields = {name: value for name, value in state if name != "tag"}
        return FoxFightState(prey_id=word(setup.terms, "prey"), uncounted="uncounted" in setup.terms, **fields), events

    def open_sides(self, state: FightState) -> tuple[int, ...]:
        """Others may come only to the hunter's aid."""
        return () if state.ending else (state.seat(HUNTER_SEAT).side,)

    def resolve(self, state: FightState, choices: dict[int, Choice], dice: Dice) -> Moved[FightState]:
        state, events = super().resolve(state, choices, dice)
        for fighter in state.standing:
            if len(fighter.lost) >= state.content.threats[FOX].nerve and not (state.ending or state.blow):
                state, retreat = self.aside(state, fighter.id, YIELD, dice)
                events += retreat
        return state, events

    def outcome(self, state: FightState) -> Outcome:
        outcome, prey_id = super().outcome(state), expect(FoxFightState, state).prey_id
        outcome = outcome.but(sheets=outcome.sheets | {HUNTER_SEAT: _counted(state, outcome)})
        if not _saved(state, outcome):
            return outcome
        victors = {
            seat: with_fox_driven_off(expect(Cat, outcome.sheets[seat]), state.rules) for seat in outcome.winners
        }
        carried = Carried(prey=prey_id)
        return outcome.but(sheets=outcome.sheets | victors, deposits=(carried,) if state.rules.pile else ())


def _saved(state: FightState, outcome: Outcome) -> bool:
    return any(state.seat(seat).side == state.seat(HUNTER_SEAT).side for seat in outcome.winners)


def _counted(state: FightState, outcome: Outcome) -> Cat:
    """The hunter, with the catch in its records if it was saved."""
    fight, hunter = expect(FoxFightState, state), expect(Cat, outcome.sheets[HUNTER_SEAT])
    if not fight.uncounted:
        return hunter
    return with_catch(hunter, fight.prey_id, state.rules) if _saved(state, outcome) else with_miss(hunter)

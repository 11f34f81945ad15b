"""The fight, as shared code sees it."""

from fractions import Fraction

from engine.cats.bids import search_effort
from engine.cats.fight import prompts
from engine.cats.fight.actions import loss_settled, played
from engine.cats.fight.damage import after_training
from engine.cats.fight.orders import ordered
from engine.cats.fight.rounds import fall, initiative, put_out, tidied, turn_begun, turn_ended, winners
from engine.cats.fight.state import MOST_FIGHTERS, Fate, Fighter, FightState
from engine.cats.fight.suggestion import suggestion
from engine.cats.fight.tactics import tactic
from engine.cats.fight.tangle import LET_GO, killers, may_let_go, should_let_go
from engine.cats.growth import with_experience, with_lesson
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.dice import Dice
from engine.kind import Instructions, Kind, Moved
from engine.length import length_of
from engine.model import expect
from engine.prompt import Choice, Prompt
from engine.refusal import Refusal
from engine.sheet import Sheet
from engine.state import OWN_SIDE, Event, Outcome, Seat, Setup

STOP: Choice = {"act": "stop"}
GO_ON: Choice = {"act": "go_on"}


class Fight(Kind[FightState]):
    name = "cats.fight"

    def start(self, setup: Setup, dice: Dice) -> Moved[FightState]:
        fighters = tuple(_admitted(seat, before) for before, seat in enumerate(setup.seats))
        if len({fighter.side for fighter in fighters}) < 2:
            raise Refusal("cats-refused-no-foe")
        first = initiative(fighters, setup.ambusher, dice)
        rules, training = expect(CatRules, setup.rules), setup.terms["stakes"] == "training"
        state = FightState(seats=fighters, rules=rules, training=training, order=first.order, queue=first.order)
        return state.but(length=length_of(setup.terms)), [first]

    def prompts(self, state: FightState) -> tuple[Prompt, ...]:
        return () if state.ending else prompts.prompts(state)

    def resolve(self, state: FightState, choices: dict[int, Choice], dice: Dice) -> Moved[FightState]:
        events: list[Event] = []
        return played(state, choices, events), events

    def open_sides(self, state: FightState) -> tuple[int, ...]:
        return () if state.ending else (OWN_SIDE, *state.sides_standing)

    def join(self, state: FightState, seat: Seat, dice: Dice) -> Moved[FightState]:
        state.rules.ensure_may_fight(seat.sheet)
        seats = (*state.seats, _admitted(seat, len(state.seats)))
        return state.but(seats=seats, order=(*state.order, seat.id), queue=(*state.queue, seat.id)), []

    def leave(self, state: FightState, seat: int, dice: Dice) -> Moved[FightState]:
        events: list[Event] = []
        if state.step == "loss" and state.blow and state.blow.victim == seat:
            state = loss_settled(state.changed(seat, absent=True), events)
            if state.ending or not state.seat(seat).standing:
                return state, events
        return _withdrawn(state, seat, "withdrawn", events), events

    def edited(self, state: FightState, seat: int, dice: Dice) -> Moved[FightState]:
        events: list[Event] = []
        fighter, blow = state.seat(seat), state.blow
        if fighter.standing and (fighter.sheet.dead or fighter.sheet.fainted):
            fate: Fate = "killed" if fighter.sheet.dead else fall(state.but(blow=None), seat)
            state = _withdrawn(state, seat, fate, events)
        elif blow and blow.bite and state.deadly and state.step == "loss" and blow.victim == seat:
            # The biter was warned, or not, about another sheet.
            state = state.but(blow=blow.but(bite=False))
        return state, events

    def asides(self, state: FightState, seat: int | None) -> tuple[Choice, ...]:
        if seat is None or state.ending or not state.seat(seat).standing:
            return ()
        # A turn in a tangle is a sealed contest, which has no place for yielding.
        yielding = [prompts.YIELD] if state.step == "tangle" else []
        return (STOP, GO_ON, *yielding, *([LET_GO] if may_let_go(state, seat) else []))

    def aside(self, state: FightState, seat: int | None, choice: Choice, dice: Dice) -> Moved[FightState]:
        assert seat is not None
        events: list[Event] = []
        if choice == prompts.YIELD:
            return _withdrawn(state, seat, "yielded", events), events
        if choice == LET_GO:
            return _letting_go(state, seat, events), events
        return state.changed(seat, stopping=choice == STOP), events

    def by_orders(self, view: FightState, prompt: Prompt, instructions: Instructions, dice: Dice) -> Choice | None:
        return ordered(view, prompt, instructions, dice)

    def by_tactics(self, view: FightState, prompt: Prompt, dice: Dice) -> Choice:
        return tactic(view, prompt, dice)

    def suggested(self, view: FightState, prompt: Prompt, dice: Dice) -> tuple[Choice, Choice | None]:
        return suggestion(view, prompt, dice)

    def lethal(self, state: FightState) -> bool:
        return state.deadly

    def peril(self, view: FightState, prompt: Prompt) -> Fraction:
        """With sealed bids and no dice, whatever a rival could do counts as certain. A bite that has won is settled."""
        return Fraction(prompt.name == "tangle" and bool(killers(view, prompt.seat)))

    def has_turn(self, state: FightState, seat: int) -> bool:
        return seat == state.mover and state.step in ("turn", "tangle")

    def foreseen(self, state: FightState, seat: int) -> FightState | None:
        """Not while its own action is under way, as that may yet put it in a tangle."""
        if seat == state.mover and state.step in ("pounce", "squeeze"):
            return None
        return turn_begun(state.but(queue=(seat, *(other for other in state.queue if other != seat))))

    def may_plan(self, state: FightState, prompt: Prompt, choice: Choice) -> bool:
        if prompt.name == "turn":
            return True
        if prompt.name == "tangle" and should_let_go(state, prompt.seat) and choice["mode"] != "flee":
            return False
        return not prompts.sealed_check(state, prompt.seat, choice).takes_last_point(state.cat(prompt.seat))

    def situation(self, state: FightState, seat: int) -> str:
        return f"{super().situation(state, seat)} {state.cat(seat).wounds} {state.tangle_of(seat)}"

    def keeps(self, state: FightState, seat: int) -> bool:
        return state.seat(seat).standing

    def with_mentor(self, state: FightState, sheet: Sheet) -> Sheet:
        return with_lesson(expect(Cat, sheet)) if state.training and state.last_damage else sheet

    def parting(self, state: FightState, seat: int) -> Cat:
        fighter = state.seat(seat)
        cat = after_training(fighter) if state.training else fighter.sheet
        return with_experience(cat, state.rules) if state.last_damage and not cat.dead else cat

    def effort(self, state: FightState) -> int:
        busy = (state.blow.striker,) * 2 if state.blow else prompts.bidders(state)
        return 2 + sum(search_effort(state.cat(seat)) for seat in busy if seat)

    def outcome(self, state: FightState) -> Outcome:
        return Outcome(sheets={each.id: self.parting(state, each.id) for each in state.seats}, winners=winners(state))


def _admitted(seat: Seat, already_in: int) -> Fighter:
    if already_in >= MOST_FIGHTERS:
        raise Refusal("refused-scene-full", most=MOST_FIGHTERS)
    seat.sheet.ensure_fit()
    return Fighter(**dict(seat))


def _letting_go(state: FightState, seat: int, events: list[Event]) -> FightState:
    """The last to agree parts the tangle, as if all had fled at once."""
    state, tangle = tidied(state.changed(seat, letting_go=True), events), state.tangle_of(seat)
    if state.tangle_of(seat):
        return state
    if state.step == "tangle" and state.mover in tangle:
        return turn_ended(state, events)
    return turn_begun(state) if state.step == "squeeze" and state.target in tangle else state


def _withdrawn(state: FightState, seat: int, fate: Fate, events: list[Event]) -> FightState:
    """Takes a cat out in the middle of a step. The step goes on if it can do without that cat."""
    state, blow = tidied(put_out(state, seat, fate, events), events), state.blow
    if blow:
        needed = (blow.victim,) if state.step == "loss" else (blow.victim, blow.striker)
        return turn_ended(state.but(blow=None), events) if seat in needed else state
    if seat == state.mover or len(state.sides_standing) < 2:
        return turn_ended(state, events)
    aim_is_gone = seat == state.target or (state.step == "squeeze" and not state.tangle_of(state.target))
    return turn_begun(state) if aim_is_gone or state.step == "tangle" else state

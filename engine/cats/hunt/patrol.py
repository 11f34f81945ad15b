"""A patrol: several hunts on one card. Each is played by the hunt's own rules, and none waits for another."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from engine.cats.hunt.events import Attempt, Ending
from engine.cats.hunt.kind import Hunt
from engine.cats.hunt.prompts import ROUTINE, prompt_of
from engine.cats.hunt.state import FLAGS, Hunter, HuntState
from engine.cats.rules import CatRules
from engine.cats.territory import Sky
from engine.dice import Dice
from engine.kind import Instructions, Kind, Moved
from engine.model import expect
from engine.prompt import Choice, Prompt
from engine.refusal import Refusal
from engine.state import AnyEvent, Event, Outcome, Seat, Setup, State, Today

MOST_HUNTERS = 6
GO_HOME: Choice = {"act": "home"}
_EXPIRE: Choice = {"act": "expire"}
_HUNT = Hunt()
_PROGRESS = ("trail", "routine", "prey_id", "attempts", "facing_fox", "ending")
_TERMS: Choice = {"harmless": 1, "for_clan": 1}
"""A fight with the fox would need a card of its own, and a patrol hunts for the camp."""


class Patroller(Hunter):
    """With the fields of a HuntState that are each hunter's own."""

    trail: str | None = None
    routine: bool = False
    prey_id: str | None = None
    attempts: tuple[Attempt, ...] = ()
    facing_fox: bool = False
    ending: Ending | None = None
    told: tuple[AnyEvent, ...] = ()
    """Its events besides the attempts, for its last panel: the card has no room for them."""


class Hunted(Event):
    """An event of one seat's hunt."""

    tag: str = "cats.patrol.hunted"
    seat: int
    event: AnyEvent


class PatrolState(State[Patroller]):
    tag: str = "cats.patrol"
    rules: CatRules
    terms: Choice
    today: Today
    sky: Sky | None = None
    closed: bool = False
    """Its leader has stopped waiting for company."""

    def hunt(self, seat: int) -> HuntState:
        hunter = self.seat(seat)
        own = {name: getattr(hunter, name) for name in _PROGRESS}
        own |= {name: name in self.terms for name in FLAGS}
        return HuntState(seats=(hunter,), rules=self.rules, sky=self.sky, halted=self.halted, **own)

    @property
    def lonely(self) -> bool:
        """The leader is back before anyone has joined, so the patrol stays open."""
        return len(self.seats) == 1 and not (self.standing or self.closed)


def signed(seat: int, choice: Choice) -> Choice:
    """A hunt's answer as a patrol takes it. It names its seat, as all hunters may share one keypad."""
    return choice | {"hunter": seat}


def unsigned(choice: Choice) -> Choice:
    return {name: value for name, value in choice.items() if name != "hunter"}


def hunt_prompt(prompt: Prompt, without: Choice | None = None) -> Prompt:
    options = tuple(option for option in map(unsigned, prompt.options) if option != without)
    return Prompt(prompt.seat, prompt.name, unsigned(prompt.default), options)


class Patrol(Kind[PatrolState]):
    """Its terms are a hunt's, and hold for all who join."""

    name = "cats.patrol"

    def start(self, setup: Setup, dice: Dice) -> Moved[PatrolState]:
        rules = expect(CatRules, setup.rules)
        state = PatrolState(seats=(), rules=rules, terms=setup.terms | _TERMS, today=setup.today)
        for seat in setup.seats:
            state, _ = self.join(state, seat, dice)
        return state, []

    def variants(self, rules: CatRules) -> dict[str, tuple[str, ...]]:
        return _HUNT.variants(rules)

    def open_sides(self, state: PatrolState) -> tuple[int, ...]:
        is_open = (state.standing or state.lonely) and len(state.seats) < MOST_HUNTERS
        return (state.seats[0].side,) if is_open else ()

    def join(self, state: PatrolState, seat: Seat, dice: Dice) -> Moved[PatrolState]:
        if state.lonely and state.seats[0].name == seat.name:
            raise Refusal("refused-already-in")
        setup = Setup(kind=Hunt.name, seats=(seat,), rules=state.rules, terms=state.terms, today=state.today)
        hunt, _ = _HUNT.start(setup, dice)
        return _with_hunt(state.but(seats=(*state.seats, Patroller(**dict(seat))), sky=hunt.sky), hunt), []

    def gathering(self, state: PatrolState) -> bool:
        return state.lonely

    def prompts(self, state: PatrolState) -> tuple[Prompt, ...]:
        if state.lonely:
            return (Prompt(state.seats[0].id, "company", _EXPIRE, (GO_HOME, _EXPIRE)),)
        hunts = (state.hunt(hunter.id) for hunter in state.standing)
        return tuple(_prompt(_Position(hunt.model_dump_json(), hunt)) for hunt in hunts)

    def resolve(self, state: PatrolState, choices: dict[int, Choice], dice: Dice) -> Moved[PatrolState]:
        if state.lonely:
            return state.but(closed=True), []
        moves = (_HUNT.resolve(state.hunt(seat), {seat: unsigned(choices[seat])}, dice) for seat in sorted(choices))
        return _played(state, moves)

    def leave(self, state: PatrolState, seat: int, dice: Dice) -> Moved[PatrolState]:
        """A leader who is taken out waits for nobody."""
        return _played(state.but(closed=True), [_HUNT.leave(state.hunt(seat), seat, dice)])

    def edited(self, state: PatrolState, seat: int, dice: Dice) -> Moved[PatrolState]:
        return _played(state, [_HUNT.edited(state.hunt(seat), seat, dice)] if state.seat(seat).standing else [])

    def keeps(self, state: PatrolState, seat: int) -> bool:
        return state.seat(seat).standing

    def by_orders(self, view: PatrolState, prompt: Prompt, instructions: Instructions, dice: Dice) -> Choice | None:
        if view.lonely or not view.seat(prompt.seat).routine:
            return None
        choice = _HUNT.by_orders(view.hunt(prompt.seat), hunt_prompt(prompt), instructions, dice)
        return choice and signed(prompt.seat, choice)

    def by_tactics(self, view: PatrolState, prompt: Prompt, dice: Dice) -> Choice:
        if view.lonely:
            return prompt.default
        return signed(prompt.seat, _HUNT.by_tactics(view.hunt(prompt.seat), hunt_prompt(prompt, ROUTINE), dice))

    def suggested(self, view: PatrolState, prompt: Prompt, dice: Dice) -> tuple[Choice, Choice | None]:
        if view.lonely:
            return GO_HOME, None
        choice, _ = _HUNT.suggested(view.hunt(prompt.seat), hunt_prompt(prompt, ROUTINE), dice)
        return signed(prompt.seat, choice), None

    def effort(self, state: PatrolState) -> int:
        """Only those on orders can answer together."""
        efforts = {hunter.id: _HUNT.effort(state.hunt(hunter.id)) for hunter in state.standing}
        return max([1, *efforts.values(), sum(efforts[hunter.id] for hunter in state.standing if hunter.routine)])

    def outcome(self, state: PatrolState) -> Outcome:
        outcomes = {hunter.id: _HUNT.outcome(state.hunt(hunter.id)) for hunter in state.seats}
        return Outcome(
            sheets={hunter.id: hunter.sheet for hunter in state.seats},
            winners=tuple(seat for seat, each in outcomes.items() if each.winners),
            deposits=tuple(deposit for each in outcomes.values() for deposit in each.deposits),
            depositors=tuple(seat for seat, each in outcomes.items() for _ in each.deposits),
        )


@dataclass(frozen=True)
class _Position:
    """A hunt as a key, so that one hunter's move does not search the other five's bids again."""

    written: str
    hunt: HuntState = field(compare=False)


@lru_cache(maxsize=64)
def _prompt(position: _Position) -> Prompt:
    """Orders may take over at any stage, where a lone hunt offers that only at its start."""
    hunt, own = position.hunt, prompt_of(position.hunt)
    options = [option for option in own.options if option != ROUTINE]
    if hunt.rules.routine and not hunt.routine and own.name in ("trail", "prey", "stage"):
        options.insert(-1, ROUTINE)
    answers = tuple(signed(own.seat, option) for option in options)
    return Prompt(own.seat, own.name, signed(own.seat, own.default), answers, independent=True)


def _with_hunt(state: PatrolState, hunt: HuntState, told: Iterable[Event] = ()) -> PatrolState:
    hunter, own = state.seat(hunt.hunter.id), {name: getattr(hunt, name) for name in _PROGRESS}
    return state.with_seat(hunter.but(sheet=hunt.cat, standing=not hunt.ending, told=(*hunter.told, *told), **own))


def _played(state: PatrolState, moves: Iterable[Moved[HuntState]]) -> Moved[PatrolState]:
    told: list[Event] = []
    for hunt, events in moves:
        state = _with_hunt(state, hunt, [event for event in events if not isinstance(event, Attempt)])
        told += [Hunted(seat=hunt.hunter.id, event=event) for event in events]
    return state, told

"""The interface of every kind of scene. Shared code never asks which one it is serving."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Generic, TypeVar

from engine.dice import Dice
from engine.prompt import Choice, Prompt
from engine.referee.intervention import Aside, Dawn, EditSheet, Halt, Intervention, Join, Leave, Presence
from engine.refusal import Refusal
from engine.sheet import Sheet
from engine.state import Event, Outcome, Seat, Setup, State

StateT = TypeVar("StateT", bound=State[Any])
Moved = tuple[StateT, list[Event]]


@dataclass(frozen=True)
class Instructions:
    """What a player has left for its seat. Secret."""

    orders: Choice
    last_answer: Choice | None = None
    """What the player last answered by hand to a prompt of this name."""


class Kind(ABC, Generic[StateT]):
    """Every method is pure: the same state, input and dice give the same result."""

    name: ClassVar[str]
    """`system.scene`. It is stored, so a released name never changes."""

    @abstractmethod
    def start(self, setup: Setup, dice: Dice) -> Moved[StateT]:
        """May raise a Refusal."""

    @abstractmethod
    def prompts(self, state: StateT) -> tuple[Prompt, ...]:
        """One: a turn. Several, at most one a seat: sealed and simultaneous unless independent. None: it is over."""

    @abstractmethod
    def resolve(self, state: StateT, choices: dict[int, Choice], dice: Dice) -> Moved[StateT]:
        """Play one step, given a legal choice for each prompt, or for some of the independent ones."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome:
        """What becomes of each character. A halted scene may be at any step."""

    @abstractmethod
    def leave(self, state: StateT, seat: int, dice: Dice) -> Moved[StateT]:
        """Withdraw a standing seat at any step, never moving the turn off another seat."""

    def view(self, state: StateT, viewer: int | None) -> StateT:
        """What that seat, or with None the whole chat, may know. Override it if the state holds a secret."""
        return state

    def announced(self, view: StateT, sealed: dict[int, Choice]) -> StateT:
        """The view with those of the sealed answers that are no secret, as when all the players are allies."""
        return view

    def variants(self, rules: Any) -> dict[str, tuple[str, ...]]:
        """For a kind that no lobby leads to: the terms that a simulation may fix, each with its values."""
        return {}

    def gathering(self, state: StateT) -> bool:
        """Whether it waits for others to come, so that a deadline runs even for a lone player."""
        return False

    def terms(self, state: StateT) -> Choice | None:
        """What a joiner accepts, for as long as that can still change."""
        return None

    def uninvited(self, state: StateT) -> StateT:
        """Without the name of the player who was challenged."""
        return state

    def declined(self, state: StateT, choice: Choice) -> Intervention | None:
        """What follows if the player who was challenged gives that answer, before anyone has accepted."""
        return None

    def accepted(self, state: StateT) -> Intervention | None:
        """What follows once the player who was challenged has joined."""
        return None

    def open_sides(self, state: StateT) -> tuple[int, ...]:
        """The sides that a latecomer may ask for, OWN_SIDE among them; none if nobody may join."""
        return ()

    def join(self, state: StateT, seat: Seat, dice: Dice) -> Moved[StateT]:
        """Seat a latecomer, or raise a Refusal, as when the scene is full."""
        raise Refusal("refused-cannot-join")

    def asides(self, state: StateT, seat: int | None) -> tuple[Choice, ...]:
        """What that seat, or with None the GM, may do out of turn. Each sets an absolute value."""
        return ()

    def aside(self, state: StateT, seat: int | None, choice: Choice, dice: Dice) -> Moved[StateT]:
        raise Refusal("refused-not-offered")

    def edited(self, state: StateT, seat: int, dice: Dice) -> Moved[StateT]:
        """Settle what follows from the GM's change to that seat's sheet, such as a fall."""
        return state, []

    def by_orders(self, view: StateT, prompt: Prompt, instructions: Instructions, dice: Dice) -> Choice | None:
        """The answer that a player's orders give, or None to ask. An illegal answer asks too."""
        return None

    def by_tactics(self, view: StateT, prompt: Prompt, dice: Dice) -> Choice:
        """A self-running seat's answer."""
        return prompt.default

    def suggested(self, view: StateT, prompt: Prompt, dice: Dice) -> tuple[Choice, Choice | None]:
        """A decent answer for a person, never a kill, and its `Answer.then` if it has one."""
        return self.by_tactics(view, prompt, dice), None

    def lethal(self, state: StateT) -> bool:
        """Whether whoever joins may lose their character."""
        return False

    def peril(self, view: StateT, prompt: Prompt) -> Fraction:
        """At worst, the chance that the seat dies or is put at a winner's mercy before it is next asked."""
        return Fraction(0)

    def peril_of(self, view: StateT, prompt: Prompt, choice: Choice) -> Fraction:
        """The same for one answer, where that can be riskier than the default, which `peril` then stands for."""
        return Fraction(0)

    def has_turn(self, state: StateT, seat: int) -> bool:
        """Whether the open step asks that seat for an action of its own, which a plan may give."""
        return False

    def foreseen(self, state: StateT, seat: int) -> StateT | None:
        """The state as if that standing seat's next turn had come. With None, it cannot answer ahead."""
        return None

    def may_plan(self, state: StateT, prompt: Prompt, choice: Choice) -> bool:
        """Whether a legal answer is safe to give early."""
        return True

    def situation(self, state: StateT, seat: int) -> str:
        """A repeated action stops when this changes."""
        return str([each.id for each in state.standing])

    def wanted(self, state: StateT) -> Callable[[Any], bool] | None:
        """For a gathering that needs somebody in particular: whether a character with that sheet should be called."""
        return None

    def wanted_name(self, state: StateT) -> str:
        """For a gathering that only one character may join: its name."""
        return ""

    def effort(self, state: StateT) -> int:
        """The work of asking, answering and playing the open step, its dice apart. See `advance.PRESS_BUDGET`."""
        return len(state.standing)

    def keeps(self, state: StateT, seat: int) -> bool:
        """Whether that seat's character is still held here. See `parting`."""
        return True

    def parting(self, state: StateT, seat: int) -> Sheet:
        """What a character takes away if it is let go while the scene goes on."""
        sheet: Sheet = state.seat(seat).sheet
        return sheet

    def with_mentor(self, state: StateT, sheet: Sheet) -> Sheet:
        """What a character takes away instead, if its mentor was in the scene too."""
        return sheet

    def sequel(self, state: StateT) -> Setup | None:
        """The scene that this one turns into once it is over."""
        return None

    def intervene(self, state: StateT, intervention: Intervention, dice: Dice) -> Moved[StateT]:
        """The events begin with the intervention itself."""
        events: list[Event] = []
        match intervention:
            case Join(seat=newcomer):
                state, events = self.join(state, newcomer, dice)
            case Leave(seat=seat):
                state, events = self.leave(state, seat, dice)
            case Aside(seat=actor, choice=choice):
                if choice not in self.asides(state, actor):
                    raise Refusal("refused-not-offered")
                state, events = self.aside(state, actor, choice, dice)
            case EditSheet(seat=seat, sheet=sheet):
                state, events = self.edited(state.with_seat(state.seat(seat).but(sheet=sheet)), seat, dice)
            case Presence(seat=seat, absent=absent):
                state = state.with_seat(state.seat(seat).but(absent=absent))
            case Dawn():
                state = state.but(seats=tuple(each.but(sheet=each.sheet.new_day()) for each in state.seats))
            case Halt():
                state = state.but(halted=True)
        return state, [intervention, *events]

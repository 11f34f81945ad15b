"""A scene in play: its kind's state, and beside it who holds each seat and what they keep secret."""

from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field

from engine.catalog import kinds
from engine.kind import Kind
from engine.model import Frozen
from engine.prompt import Choice, Prompt
from engine.state import AnyState


class Plan(Frozen):
    """A seat's next action, chosen before its turn. Secret until it is played."""

    choice: Choice
    then: Choice | None = None
    """As in `Answer`."""
    repeats_in: str | None = None
    """It is played turn after turn, for as long as `Kind.situation` is this."""
    played: bool = False


class Controller(Frozen):
    """Who plays a seat. With no player, its tactics do."""

    player: int | None = None
    character: int | None = None
    orders: Choice = Field(default_factory=dict)
    last_answers: dict[str, Choice] = Field(default_factory=dict)
    misses: int = 0
    """Deadlines missed in a row."""
    away: bool = False
    """The player has asked not to be waited for."""
    plan: Plan | None = None
    draft_ahead: Choice | None = None
    """A plan's form, while it is being filled in."""


class Sealed(Frozen):
    choice: Choice
    by_hand: bool
    early: bool = False
    """An order or a plan gave it, so it is taken back if the step becomes perilous."""


class Scene(Frozen):
    format: Literal[1] = 1
    kind_name: str
    state: AnyState
    step: int = 1
    """The id of the open prompts. It only ever grows, so an old button never fits again."""
    controllers: dict[int, Controller] = Field(default_factory=dict, alias="holders")
    sealed: dict[int, Sealed] = Field(default_factory=dict)
    drafts: dict[int, Choice] = Field(default_factory=dict)
    under_orders: int = 0
    """While it runs on: the steps that orders have played, towards their pause."""
    open_since: dict[int, int] = Field(default_factory=dict)
    """By seat: the step of each prompt that has stayed open while independent answers were played."""

    @property
    def kind(self) -> Kind[Any]:
        return kinds()[self.kind_name]

    @cached_property
    def prompts(self) -> dict[int, Prompt]:
        """By seat."""
        return {} if self.state.halted else {prompt.seat: prompt for prompt in self.kind.prompts(self.state)}

    def but(self, **changes: Any) -> Self:
        changed = super().but(**changes)
        if "state" in changes:
            changed.__dict__.pop("prompts", None)
        return changed

    @property
    def over(self) -> bool:
        return not self.prompts

    @property
    def awaited(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.prompts if seat not in self.sealed)

    @property
    def ready(self) -> tuple[int, ...]:
        """The seats whose answers the next step plays: the independent ones, or else all once all are in."""
        alone = tuple(seat for seat, prompt in self.prompts.items() if prompt.independent and seat in self.sealed)
        return alone or (() if self.awaited else tuple(self.prompts))

    @property
    def runs_on(self) -> bool:
        """A step is ready, but a budget ran out. `Resume` plays on, as any input would."""
        return bool(self.ready)

    @property
    def independent(self) -> bool:
        """Nobody who is asked has to wait for another."""
        return not self.over and all(prompt.independent for prompt in self.prompts.values())

    def asked_at(self, seat: int) -> int:
        return self.open_since.get(seat, self.step)

    def fits(self, step: int, seat: int) -> bool:
        """Whether a button that was drawn at that step is for the seat's open prompt."""
        return self.asked_at(seat) <= step <= self.step

    def in_play(self, seat: int) -> bool:
        """A seat may still be asked after its character has been let go."""
        return seat in self.prompts or self.kind.keeps(self.state, seat)

    @property
    def players(self) -> set[int]:
        return {controller.player for controller in self.controllers.values() if controller.player is not None}

    def view(self, viewer: int | None) -> Any:
        """What that seat, or with None the whole chat, may know."""
        sealed = {seat: each.choice for seat, each in self.sealed.items()}
        return self.kind.announced(self.kind.view(self.state, viewer), sealed)

    def controller(self, seat: int) -> Controller:
        return self.controllers.get(seat) or Controller()

    def with_controller(self, seat: int, **changes: Any) -> Self:
        return self.but(controllers=self.controllers | {seat: self.controller(seat).but(**changes)})

    def seats_of(self, player: int) -> list[int]:
        return [seat for seat, controller in self.controllers.items() if controller.player == player]

    def draft(self, seat: int) -> Choice:
        """What that seat's form holds now."""
        sealed = self.sealed.get(seat)
        return self.drafts.get(seat) or (sealed.choice if sealed else self.prompts[seat].default)

    def with_draft(self, seat: int, draft: Choice) -> Self:
        """A draft is no move: nothing that others see changes. Raises a Refusal if it could not be sealed."""
        self.prompts[seat].ensure_legal(draft)
        return self.but(drafts=self.drafts | {seat: draft})

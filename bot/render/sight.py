"""What a scene is drawn from, and the keys that it is answered with."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from bot.campaign.names import told_apart
from bot.render.screen import Style, in_rows, per_row
from bot.render.texts import Argument, Texts
from engine.prompt import Choice, Prompt
from engine.rules import Named
from engine.state import State

StateT = TypeVar("StateT", bound=State[Any])


def content_name(t: Texts, family: str, content_id: str, piece: Named | None = None) -> str:
    """A house piece's own name, or else the message `<family>-<id>`, such as `cats-prey-mouse`."""
    key = f"{family}-{content_id}"
    return (piece.name if piece else "") or (t.plain(key) if t.has(key) else content_id)


@dataclass(frozen=True)
class Sight(Generic[StateT]):
    """All that a renderer is given of a scene: the public view, and never a sealed choice, a draft or orders."""

    t: Texts
    system: str
    state: StateT
    prompts: tuple[Prompt, ...] = ()
    """Those that a person may answer now, the ones they have already sealed included."""

    @cached_property
    def names(self) -> dict[int, str]:
        firsts = {seat.id: self.state.first_seat(seat.id) for seat in self.state.seats}
        seats = [seat for seat in self.state.seats if firsts[seat.id] == seat.id]
        given = (seat.name or content_name(self.t, f"{self.system}-opponent", seat.npc) for seat in seats)
        names = dict(zip((seat.id for seat in seats), told_apart(given), strict=True))
        return {seat: names[first] for seat, first in firsts.items()}

    def who(self, seat: int, role: str = "") -> dict[str, Argument]:
        """The arguments `$name` and `$gender`; with the role "target", `$target` and `$target_gender`."""
        gender = self.state.seat(seat).gender
        return (
            {role: self.names[seat], f"{role}_gender": gender} if role else {"name": self.names[seat], "gender": gender}
        )


@dataclass(frozen=True)
class Key:
    """A button that gives an option, a part of a form, or an aside."""

    label: str
    choice: Choice
    style: Style | None = None
    then: Choice | None = None
    """On a panel: the answer to the seat's next question as well. See `Answer.then`."""


@dataclass(frozen=True)
class PanelView(Generic[StateT]):
    """All that a panel's renderer is given: one seat's view and its own prompt, and nothing secret of another's."""

    sight: Sight[StateT]
    prompt: Prompt
    suggested: Choice
    suggested_then: Choice | None = None
    ahead: bool = False
    """The seat's turn has not come yet."""


def keys_among(rows: Iterable[Sequence[Key]], choices: Container[Choice]) -> list[list[Key]]:
    return [kept for row in rows if (kept := [key for key in row if key.choice in choices])]


def flowed_keys(keys: Sequence[Key]) -> list[list[Key]]:
    return in_rows(keys, per_row(key.label for key in keys))

"""What a clan remembers."""

from pydantic import Field, NonNegativeInt

from engine.model import Frozen
from engine.rules import NAME_LIMIT, ContentId
from engine.state import AnyEvent, Event


class Note(Frozen):
    """One line of a chronicle. Characters are named here by their uids, so that the event need hold none."""

    event: AnyEvent
    about: str = ""
    other: str = ""
    """The note is deleted with either of the two."""
    lasting: bool = True
    """Otherwise it is everyday news, of which only the latest is kept."""


class Born(Event):
    tag: str = "born"


class Promoted(Event):
    tag: str = "promoted"
    rank: ContentId
    old: str = Field(max_length=NAME_LIMIT)
    new: str = Field(max_length=NAME_LIMIT)
    """The names before and after."""


class Died(Event):
    tag: str = "died"
    lives_left: int = Field(ge=0, le=99)


class Healed(Event):
    """A night has mended some of a character's wounds."""

    tag: str = "healed"
    fully: bool


class WeekCounted(Event):
    tag: str = "week"
    stores: dict[str, NonNegativeInt] = Field(default_factory=dict)
    """By "<system>-<figure>"."""
    players: NonNegativeInt = 0
    days: NonNegativeInt = 0
    """On which each of them played, added up."""

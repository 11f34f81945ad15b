"""What a clan remembers."""

from engine.model import Frozen
from engine.state import AnyEvent, Event


class Note(Frozen):
    """One line of a chronicle. Characters are named here by their uids, so that the event need hold none."""

    event: AnyEvent
    about: str = ""
    other: str = ""
    """The note is deleted with either of the two."""
    lasting: bool = True
    """Otherwise it is everyday news, of which only the latest is kept."""


class Healed(Event):
    """A night has mended some of a character's wounds."""

    tag: str = "healed"
    fully: bool

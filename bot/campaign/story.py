"""A card's story, as the events that it is told from."""

from pydantic import TypeAdapter

from engine.model import Frozen
from engine.referee.scene import Scene
from engine.sheet import AnySheet
from engine.state import AnyEvent, Event


class Repeated(Event):
    """Stands in a card's story for an event that has just been told, and again changed nothing."""

    tag: str = "story.repeated"


class Recovery(Frozen):
    """What nights gave back to one character."""

    character: int
    system: str
    name: str
    before: AnySheet
    after: AnySheet
    fate_open: bool = False
    """The GM has yet to say whether it lives."""
    clan: int | None = None


class StoryEntry(Frozen):
    """One move."""

    events: tuple[AnyEvent, ...] = ()
    recoveries: tuple[Recovery, ...] = ()
    """Of those whom it let go."""
    undone: bool = False
    """It stands for the GM's taking a move back."""
    within: Scene | None = None
    """The scene that it happened in, once that has turned into another kind."""
    written: str = ""
    """HTML, for a move whose events are not known."""


STORY_ENTRIES = TypeAdapter(tuple[StoryEntry, ...])


def backdrop(scene: Scene) -> Scene:
    """Enough to tell its events later. It holds no player and no choice."""
    return Scene(kind_name=scene.kind_name, state=scene.kind.uninvited(scene.state))

"""A scene's record: each step's input, dice and events. It holds no secret, as choices enter it once revealed."""

from collections.abc import Sequence

from pydantic import Field

from engine.model import Frozen
from engine.prompt import Choice
from engine.referee.intervention import AnyIntervention
from engine.state import AnyEvent, AnySetup, Event


class Missed(Event):
    """A seat let its deadline pass, or was skipped, and gets its prompt's default."""

    tag: str = "missed"
    seat: int
    skipped: bool = False
    now_away: bool = False
    """From now on the others play on without it."""


class Entry(Frozen):
    """One call on a kind: `start` if it has a setup, `intervene` if an intervention, else `resolve`."""

    setup: AnySetup | None = None
    intervention: AnyIntervention | None = None
    choices: dict[int, Choice] = Field(default_factory=dict)
    missed: tuple[Missed, ...] = ()
    """Who did not answer in time. It is told before the events, but is no work of the kind's."""
    dice: tuple[int, ...] = ()
    events: tuple[AnyEvent, ...] = ()

    @property
    def told(self) -> tuple[Event, ...]:
        return (*self.missed, *self.events)


def since_start(entries: Sequence[Entry]) -> list[Event]:
    """The events of the kind that is playing at the end of `entries`: not those of a lobby that led to it."""
    first = max((position for position, entry in enumerate(entries) if entry.setup), default=0)
    return [event for entry in entries[first:] for event in entry.told]

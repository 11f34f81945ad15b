"""Nobody dies while their player is absent: the GM decides instead."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.state import Event

EventT = TypeVar("EventT", bound=Event)


@dataclass(frozen=True)
class Reprieve(Generic[EventT]):
    told_by: type[EventT]
    seat: Callable[[EventT], int | None]
    """None if that event tells of something else."""

"""Nobody dies while their player is absent: the GM decides instead."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from engine.catalog import systems
from engine.state import Event

EventT = TypeVar("EventT", bound=Event)


@dataclass(frozen=True)
class Reprieve(Generic[EventT]):
    told_by: type[EventT]
    seat: Callable[[EventT], int | None]
    """None if that event tells of something else."""


@cache
def _by_tag() -> dict[str, Reprieve[Any]]:
    found = (system.reprieve for system in systems().values())
    return {each.told_by.model_fields["tag"].default: each for each in found if each}


def reprieve_tags() -> list[str]:
    return list(_by_tag())


def reprieved_seats(events: Iterable[Event]) -> list[int]:
    seats = (_by_tag()[event.tag].seat(event) for event in events if event.tag in _by_tag())
    return [seat for seat in seats if seat is not None]

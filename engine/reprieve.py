"""Nobody dies while their player is absent: the GM decides instead.

A system in which that can happen has a `REPRIEVE` in `engine/<name>/reprieve.py`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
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
    modules = [f"engine.{name}.reprieve" for name in systems()]
    found = [import_module(module).REPRIEVE for module in modules if find_spec(module)]
    return {each.told_by.model_fields["tag"].default: each for each in found}


def reprieve_tags() -> list[str]:
    return list(_by_tag())


def reprieved_seats(events: Iterable[Event]) -> list[int]:
    seats = (_by_tag()[event.tag].seat(event) for event in events if event.tag in _by_tag())
    return [seat for seat in seats if seat is not None]

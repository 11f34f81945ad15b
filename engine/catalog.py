"""Finds the systems, so that shared code names none of them: in the folders of `engine/`, then in other packages."""

import pkgutil
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from typing import Any

import engine
from engine.kind import Kind
from engine.referee.lobby import Lobby
from engine.reprieve import Reprieve
from engine.state import Event
from engine.stats import Stats
from engine.system import System

_ENTRY_POINTS = "turnkeeper.systems"


class BadSystem(ValueError):
    """A system is broken, or clashes with another, so nothing may start."""

    def __init__(self, system: str, fault: str) -> None:
        super().__init__(f"The system {system} cannot be used: {fault}. Correct it, or uninstall its package.")


@contextmanager
def loading(system: str, what: str) -> Iterator[None]:
    """Importing another's code can fail in any way, and the operator must learn whose it was."""
    try:
        yield
    except BadSystem:
        raise
    except Exception as error:
        raise BadSystem(system, f"{what} fails to load ({type(error).__name__}: {error})") from error


@cache
def systems() -> dict[str, System[Any, Any]]:
    """By name. Call it before reading stored values: it makes their tags known. Raises BadSystem."""
    modules = [f"engine.{folder.name}.system" for folder in pkgutil.iter_modules(engine.__path__) if folder.ispkg]
    found: dict[str, System[Any, Any]] = {}
    for module in filter(find_spec, modules):
        _add(found, import_module(module).SYSTEM, module)
    for point in sorted(entry_points(group=_ENTRY_POINTS), key=lambda point: point.name):
        _add(found, _installed(point), point.value)
    return found


@cache
def kinds() -> dict[str, Kind[Any]]:
    return {kind.name: kind for system in systems().values() for kind in system.kinds} | {Lobby.name: Lobby()}


def _installed(point: EntryPoint) -> System[Any, Any]:
    with loading(point.name, point.value):
        system = point.load()
        if not isinstance(system, System):
            raise BadSystem(point.name, f"{point.value} is not an instance of System")
        # The name goes into a column, into buttons' data and into message keys.
        if not re.fullmatch("[a-z][a-z0-9_]{0,23}", system.name):
            raise BadSystem(point.name, f"its name {system.name!r} is not up to 24 small Latin letters, digits and _")
        if not (system.kinds and system.builds(system.rules()) and system.stats):
            raise BadSystem(point.name, "it needs a kind of scene, a build and stats")
    return system


def _add(found: dict[str, System[Any, Any]], system: System[Any, Any], source: str) -> None:
    if system.name in found:
        raise BadSystem(f"at {source}", f"the name {system.name} is taken")
    taken = {Lobby.name, *(kind.name for other in found.values() for kind in other.kinds)}
    for kind in system.kinds:
        if kind.name in taken:
            raise BadSystem(system.name, f"the kind {kind.name} is taken")
        taken.add(kind.name)
    found[system.name] = system


@cache
def all_stats() -> dict[str, Stats[Any, Any]]:
    """By the name of the system."""
    return {name: stats for name, system in systems().items() if (stats := system.stats)}


@cache
def _reprieves() -> dict[str, Reprieve[Any]]:
    found = (system.reprieve for system in systems().values())
    return {each.told_by.model_fields["tag"].default: each for each in found if each}


def reprieve_tags() -> list[str]:
    return list(_reprieves())


def reprieved_seats(events: Iterable[Event]) -> list[int]:
    seats = (_reprieves()[event.tag].seat(event) for event in events if event.tag in _reprieves())
    return [seat for seat in seats if seat is not None]

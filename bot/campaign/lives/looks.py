"""How a character looks. Until a look is stored, it follows from the uid, the first name and the description."""

from typing import Protocol

import orjson

from engine.catalog import systems
from engine.model import revive
from engine.sheet import Appearance


class _Columns(Protocol):
    @property
    def system(self) -> str: ...
    @property
    def uid(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def former_names(self) -> str: ...
    @property
    def about(self) -> str | None: ...
    @property
    def look(self) -> str | None: ...


def stored_look(row: _Columns) -> Appearance | None:
    return revive(Appearance, orjson.loads(row.look)) if row.look else None


def look_of(row: _Columns) -> Appearance | None:
    """None in a system that has no looks."""
    if row.look or (lifecycle := systems()[row.system].lifecycle) is None:
        return stored_look(row)
    return lifecycle.first_look(row.uid, [row.name, *orjson.loads(row.former_names)][-1], row.about or "")


def look_column(look: Appearance | None) -> str | None:
    return look.model_dump_json() if look else None

"""Reads a character's stored sheet."""

from functools import lru_cache

import orjson
from pydantic import TypeAdapter

from engine.sheet import AnySheet, Sheet

_SHEET: TypeAdapter[Sheet] = TypeAdapter(AnySheet)


@lru_cache(maxsize=1024)
def read_sheet(stored: str) -> Sheet:
    """A press may go over a whole table several times, so the cache has room for the fullest."""
    return _SHEET.validate_python(orjson.loads(stored))


def is_dead(stored: str) -> bool:
    """Without reading the whole sheet."""
    return bool(orjson.loads(stored).get("dead"))

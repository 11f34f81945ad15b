"""Bounds on what a file may bring in, where the stored models have none: they must open whatever was once stored.

Every value has the usual `Bounds`, unless the `BOUNDS` of `bot/games/<system>/bounds.py` names its model and field.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from bot.features.transfer.files.faults import Faults
from bot.render.stats import quoted
from bot.render.texts import Texts
from engine.catalog import systems
from engine.refusal import Refusal
from engine.rules import NAME_LIMIT, Content, ContentId

_HIGHEST = 9_999_999
_FIRST_YEAR, _LAST_YEAR = 1970, 2199
_ID = TypeAdapter(ContentId)

# Each is far past anything that is accepted, so what is clipped is still refused, and for its own reason.
_CLIPPED_TEXT = 1200
_CLIPPED_DEPTH = 20
_CLIPPED_NUMBER = 10**30


@dataclass(frozen=True)
class Bounds:
    """Of one field, and of the keys and values in it. The usual ones are beyond the reach of years of play."""

    low: int = 0
    high: int = _HIGHEST
    entries: int = 100
    is_id: bool = False
    letters: int = NAME_LIMIT


def clipped(value: Any, depth: int = 0) -> Any:
    """A parsed document with no single value so large that checking it, or quoting it, would be slow."""
    if depth > _CLIPPED_DEPTH:
        return None
    if isinstance(value, dict):
        return {key[:_CLIPPED_TEXT]: clipped(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, list):
        return [clipped(inner, depth + 1) for inner in value]
    if type(value) is int:
        return max(-_CLIPPED_NUMBER, min(value, _CLIPPED_NUMBER))
    return value[:_CLIPPED_TEXT] if isinstance(value, str) else value


def ensure_bounded(t: Texts, model: BaseModel, place: str = "") -> None:
    """Raises Faults, whose places begin with `place`."""
    faults = [
        t.plain("import-at-key", place=within.lstrip("."), fix=t.plain(why.key, **why.details))
        for within, why in _in_model(model, place, signed=False)
    ]
    if faults:
        raise Faults(faults)


def _in_model(model: BaseModel, place: str, signed: bool) -> Iterator[tuple[str, Refusal]]:
    """A number is a count, unless it is in content or its field allows it below zero."""
    for name, field in type(model).model_fields.items():
        if (value := getattr(model, name)) != field.default:
            below = signed or isinstance(model, Content) or any(getattr(each, "ge", 0) < 0 for each in field.metadata)
            bounds = _own_bounds().get((type(model), name)) or Bounds(low=-_HIGHEST if below else 0)
            yield from _in_value(value, f"{place}.{name}", bounds)


def _in_value(value: object, place: str, bounds: Bounds) -> Iterator[tuple[str, Refusal]]:
    if isinstance(value, BaseModel):
        yield from _in_model(value, place, signed=bounds.low < 0)
    elif why := _fault(value, bounds):
        yield place, why
    elif isinstance(value, dict):
        for key, inner in value.items():
            for part in (key, inner):
                yield from _in_value(part, f"{place}.{quoted(str(key))}", bounds)
    elif isinstance(value, tuple | list):
        for at, inner in enumerate(value):
            yield from _in_value(inner, f"{place}.{at}", bounds)


def _fault(value: object, bounds: Bounds) -> Refusal | None:
    match value:
        case int() if value < bounds.low:
            return Refusal("import-fix-low", limit=bounds.low)
        case int() if value > bounds.high:
            return Refusal("import-fix-high", limit=bounds.high)
        case str() if len(value) > bounds.letters:
            return Refusal("import-fix-long", limit=bounds.letters)
        case str() if "\0" in value or "\n" in value:
            return Refusal("import-fix-name")
        case str() if bounds.is_id and not _is_id(value):
            return Refusal("import-fix-pattern")
        case date() if not _FIRST_YEAR <= value.year <= _LAST_YEAR:
            return Refusal("import-fix-date", low=str(_FIRST_YEAR), high=str(_LAST_YEAR))
        case dict() | tuple() | list() if len(value) > bounds.entries:
            return Refusal("import-fix-entries", limit=bounds.entries)
    return None


def _is_id(text: str) -> bool:
    try:
        _ID.validate_python(text)
    except ValidationError:
        return False
    return True


@cache
def _own_bounds() -> dict[tuple[type[BaseModel], str], Bounds]:
    modules = (f"{game}.bounds" for game in filter(find_spec, (f"bot.games.{name}" for name in systems())))
    return {
        field: bounds for each in filter(find_spec, modules) for field, bounds in import_module(each).BOUNDS.items()
    }

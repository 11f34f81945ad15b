"""House content as a set of entries, for tables that join and part."""

from collections.abc import Iterable, Set
from typing import Any, TypeVar

from pydantic import ValidationError

from engine.rules import Content, Rules
from engine.sheet import Sheet
from engine.stats import Stats

ContentT = TypeVar("ContentT", bound=Content)
Place = tuple[str, str]
"""An entry's section and key."""


def entries(content: Content) -> dict[Place, Any]:
    return {(section, key): entry for section, listed in content for key, entry in listed.items()}


def only(content: ContentT, places: Set[Place]) -> ContentT:
    kept = {section: {key: listed[key] for key in listed if (section, key) in places} for section, listed in content}
    return content.but(**kept)


def joined(content: ContentT, other: ContentT) -> ContentT:
    """Where both have an entry, the other's stands."""
    return content.but(**{section: listed | getattr(other, section) for section, listed in content})


def fits(rules: Rules[Any]) -> bool:
    """Whether its content, the bundled entries included, is within the limits."""
    try:
        type(rules.house).model_validate(rules.content.model_dump())
    except ValidationError:
        return False
    return True


def without_unused(
    stats: Stats[Any, Any], rules: Rules[Any], unwanted: Set[Place], sheets: Iterable[Sheet]
) -> Rules[Any]:
    """Drops those house entries, but for any that a sheet or a remaining entry needs."""
    needed = {key for sheet in sheets for key in stats.content_keys(sheet)} if unwanted else set()
    while True:
        dropped = {(section, key) for section, key in unwanted if key not in needed}
        trimmed = rules.but(house=only(rules.house, entries(rules.house).keys() - dropped))
        if not (missing := {key for _, key in stats.dangling(trimmed)} - needed):
            return trimmed
        needed |= missing

"""A chronicle goes by moons, counted from its first day. A long moon takes several pages."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

_USUAL_MOON = 7
"""Days, at a table where nobody ages."""
_A_PAGE = 8


class MoonPage(NamedTuple):
    moon: int
    number: int
    """Within the moon, from 1."""
    of: int
    later: int
    """Entries that come after it."""
    entries: int


def moon_of(day: date, first: date, moon_days: int) -> int:
    return (day - first).days // (moon_days or _USUAL_MOON) + 1


def moon_pages(entries: Mapping[date, int], first: date, moon_days: int) -> list[MoonPage]:
    """The latest first. A moon's last page is full, as it is the one that opens."""
    by_moon, pages, later = Counter[int](), [], 0
    for day, count in entries.items():
        by_moon[moon_of(day, first, moon_days)] += count
    for moon, count in sorted(by_moon.items(), reverse=True):
        starts = range(0, count, _A_PAGE)
        for at, start in enumerate(starts):
            pages.append(MoonPage(moon, len(starts) - at, len(starts), later + start, min(_A_PAGE, count - start)))
        later += count
    return pages or [MoonPage(1, 1, 1, 0, 0)]

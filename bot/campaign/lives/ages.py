"""Characters age by their table's own clock, which each night moves on by a part of a moon."""

MOON = 840
"""Parts, so that each length that a GM can pick divides it."""
MOON_DAYS = (1, 2, 3, 5, 7, 14, 21, 30, 0)
"""With 0, nobody ages."""
OLDEST = 300
"""Moons."""


def a_night(moon_days: int) -> int:
    return MOON // moon_days if moon_days else 0


def age_in_moons(clock: int, born_on: int | None) -> int | None:
    return None if born_on is None else min(OLDEST, max(0, clock - born_on) // MOON)


def birth_of(clock: int, moons: int) -> int:
    return clock - moons * MOON

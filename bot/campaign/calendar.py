"""When a table's nights and deadlines fall."""

from datetime import date, datetime, time, timedelta, tzinfo

HOUR = 3600
DAY = 24 * HOUR
BETWEEN_NIGHTS = 12 * HOUR
"""At the least, however the hour or the zone is changed."""


def night_at(day: date, zone: tzinfo, hour: int) -> int:
    """Each date has exactly one night, even where a clock change skips or repeats its hour."""
    return int(datetime.combine(day, time(hour), zone).timestamp())


def day_at(now: int, zone: tzinfo, hour: int) -> date:
    """The date of the last night."""
    day = datetime.fromtimestamp(now, zone).date()
    return day if night_at(day, zone, hour) <= now else day - timedelta(days=1)


def first_night_from(earliest: int, zone: tzinfo, hour: int) -> int:
    return night_at(day_at(earliest - 1, zone, hour) + timedelta(days=1), zone, hour)


def after_waking_time(start: int, seconds: int, zone: tzinfo, quiet: tuple[int, int] | None) -> int:
    """`seconds` after `start`, on a clock that stands still in the quiet hours."""
    if quiet is None:
        return start + seconds
    day = datetime.fromtimestamp(start, zone).date() - timedelta(days=1)
    while True:
        hush = night_at(day, zone, quiet[0])
        waking = night_at(day + timedelta(days=quiet[1] <= quiet[0]), zone, quiet[1])
        if waking > start:
            if start + seconds < hush:
                return start + seconds
            seconds -= max(0, hush - start)
            start = waking
        day += timedelta(days=1)

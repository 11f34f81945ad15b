"""Time zones, as a table stores them."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

FIRST_ZONES = {"ru": "Europe/Moscow", "en": "UTC"}
"""A new table's, by its language."""


@cache
def zone_named(name: str) -> tzinfo:
    """An IANA name, or an offset such as UTC+05:30."""
    if found := re.fullmatch(r"UTC([+-])(\d\d):(\d\d)", name):
        span = timedelta(hours=int(found[2]), minutes=int(found[3]))
        return timezone(span if found[1] == "+" else -span)
    return ZoneInfo(name)

"""Time zones, as people name them: by city, IANA name or offset."""

import re
from functools import cache
from zoneinfo import available_timezones

from babel import Locale

from bot.play.names import name_key
from bot.render.texts import LANGUAGES, Texts
from engine.refusal import Refusal

_OFFSET = re.compile(r"(utc|gmt|мск|msk)?(?:([+-]?)([0-9]{1,2})(?:[:.]?([0-5][0-9]))?)?")
_MOSCOW_MINUTES = 180


def parse_zone(typed: str) -> str:
    compact = re.sub(r"\s", "", typed.casefold()).replace("−", "-").replace("–", "-")
    if compact and (found := _OFFSET.fullmatch(compact)):
        minutes = (int(found[3] or 0) * 60 + int(found[4] or 0)) * (-1 if found[2] == "-" else 1)
        minutes += _MOSCOW_MINUTES if found[1] in ("мск", "msk") else 0
        if -12 * 60 <= minutes <= 14 * 60:
            return (
                f"UTC{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}" if minutes else "UTC"
            )
    if zone := _zones_by_name().get(_key(typed)):
        return zone
    raise Refusal("refused-zone", typed=typed[:40])


def zone_label(name: str, language: str) -> str:
    city = Locale(language).time_zones.get(name, {}).get("city")
    return str(city or name.rpartition("/")[2].replace("_", " "))


def _key(name: str) -> str:
    return re.sub(r"[\s_.-]", "", name_key(name))


@cache
def _zones_by_name() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    found = {_key(label): zone for zone in zones for label in (zone, *(zone_label(zone, each) for each in LANGUAGES))}
    for language in LANGUAGES:
        for line in Texts(language).plain("zone-cities").splitlines():
            zone, _, cities = line.partition(":")
            found |= {_key(city): zone for city in cities.split(",")}
    return found

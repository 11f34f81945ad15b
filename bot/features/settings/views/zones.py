"""Time zones, as people name them: by town, country, IANA name, abbreviation, offset or the time on their clock."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot.campaign.calendar import DAY
from bot.campaign.zones import zone_named
from bot.features.settings.views.towns import Atlas, Town, town_key
from bot.render.texts import LANGUAGES, Texts
from engine.refusal import Refusal

_LONGEST = 100
_MOST_OFFERED = 6
_CLEAR_LEAD = 2
"""A place is taken without asking if it is this many times larger than any namesake with another clock."""
_TOO_SMALL = 50
"""A namesake that is this many times smaller is not offered."""
_MOSCOW_MINUTES = 180
_BASE = "(utc|gmt|мск|msk)"
_OFFSET = re.compile(
    rf"(?:{_BASE}|(москва|moscow))?(?:([+-]?)([0-9]{{1,2}})(?:[.,](5|50|75)|[:.]?([0-5][0-9]))?(?:h|ч|часа?|часов)?)?"
    rf"(?:(?:от|к|по)?(?:{_BASE}|(москв[аые])))?"
)
_OFFSET_AMONG_WORDS = re.compile(rf"(?:\b{_BASE} ?)?[-+−–] ?[0-9]{{1,2}}(?:[:.,][0-9]{{1,2}})?\b", re.IGNORECASE)
_FILLERS = {"time", "zone", "timezone", "по", "время", "времени", "часовой", "пояс"}
_ENDINGS = (
    *(("сковское", "сква"), ("сковскому", "сква")),
    *((ending, "") for ending in ("ое", "ому", "ское", "скому", "у")),
    *(("е", "а"), ("и", "ь"), ("и", "ия"), ("ю", "ь")),
)
"""Of a Russian town's adjective or dative, each with the town's own."""
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3])(?:[:.]?([0-5][0-9])(am|pm)?|(am|pm))")
_TOWN_WORD = re.compile(r"^(?:г\.|(?:г|город|пгт|пос|пос[её]лок|село|city of)\.?\s)\s*", re.IGNORECASE)
# People mean the place's time all the year round, whereas IANA's own EST has no summer time.
_ABBREVIATIONS = {
    "WET WEST": "Europe/Lisbon",
    "BST": "Europe/London",
    "CET CEST": "Europe/Berlin",
    "EET EEST": "Europe/Athens",
    "ET EST EDT EASTERN": "America/New_York",
    "CT CST CDT CENTRAL": "America/Chicago",
    "MT MST MDT MOUNTAIN": "America/Denver",
    "PT PST PDT PACIFIC": "America/Los_Angeles",
    "IST": "Asia/Kolkata Asia/Jerusalem Europe/Dublin",
    "JST": "Asia/Tokyo",
    "KST": "Asia/Seoul",
    "AEST AEDT": "Australia/Sydney Australia/Brisbane",
    "NZST NZDT": "Pacific/Auckland",
}


class Guess(NamedTuple):
    zones: list[str]
    """The likeliest first."""
    sure: bool = True
    """The first can be taken without asking."""
    by_clock: bool = False


def guess_zone(typed: str, now: int, language: str) -> Guess:
    """Reads files, so call it in a thread. Raises a Refusal."""
    text = " ".join(typed[:_LONGEST].split())
    guess = _by_clock(_compact(text), now, language) or _by_offset(_compact(text)) or _by_name(text)
    guess = guess or _by_offset_and_place(text, now) or _by_place(text, now) or _by_phrase(text, now)
    if guess is None:
        raise Refusal("refused-zone", typed=typed[:40])
    return guess


def _compact(text: str) -> str:
    return re.sub("[−–—]", "-", text.casefold().replace(" ", ""))


def _by_offset_and_place(text: str, now: int) -> Guess | None:
    """The place knows its summer time. If the two disagree, it asks."""
    found = _OFFSET_AMONG_WORDS.search(text)
    if not found or not (offset := _by_offset(_compact(found[0]))):
        return None
    name = text.replace(found[0], " ").strip(" ,()")
    if re.search(rf"\b{_BASE}\b|/", name.casefold()) or not (place := _by_place(name, now)):
        return None
    agreeing = [zone for zone in place.zones if _offset(zone, now) == _offset(offset.zones[0], now)]
    return Guess(agreeing[:1]) if agreeing else Guess([*offset.zones, place.zones[0]], sure=False)


def _by_phrase(text: str, now: int) -> Guess | None:
    """As in "Tokyo time", «по Москве» and «киевское время»."""
    name = " ".join(word for word in text.split() if word.casefold() not in _FILLERS)
    stems = (name[: -len(ending)] + base for ending, base in _ENDINGS if name.casefold().endswith(ending))
    names = [name, *stems] if name and name != text else []
    return next(filter(None, (_by_offset(_compact(each)) or _by_place(each, now) for each in names)), None)


def zone_label(name: str, language: str) -> str:
    zones = Locale(language).time_zones
    # CLDR files a renamed zone under its old name: Kyiv under Europe/Kiev.
    city = (zones.get(name) or zones.get(get_global("zone_aliases").get(name, ""), {})).get("city")
    return str(city or name.rpartition("/")[2].replace("_", " "))


def clock_in(name: str, now: int) -> str:
    return f"{datetime.fromtimestamp(now, zone_named(name)):%H:%M}"


def zone_choice(name: str, now: int, language: str) -> str:
    """For a button: a flag, the zone and the time there."""
    countries = get_global("zone_territories")
    country = countries.get(name) or countries.get(get_global("zone_aliases").get(name, ""), "")
    flag = "".join(chr(ord(letter) - ord("A") + ord("🇦")) for letter in country) if "/" in name and country else "🕰"
    return f"{flag} {zone_label(name, language)} · {clock_in(name, now)}"


def _fixed(minutes: int) -> list[str]:
    """The zone with that offset, if there can be one."""
    if not -12 * 60 <= minutes <= 14 * 60:
        return []
    return [f"UTC{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}" if minutes else "UTC"]


def _offset(zone: str, at: int) -> int:
    return (datetime.fromtimestamp(at, zone_named(zone)).utcoffset() or timedelta()) // timedelta(minutes=1)


def _by_clock(compact: str, now: int, language: str) -> Guess | None:
    """`14:00` with no sign is what the sender's clock shows, give or take a quarter of an hour."""
    if not (found := _CLOCK.fullmatch(compact)):
        return None
    hour, half = int(found[1]), found[3] or found[4]
    hour = hour % 12 + 12 * (half == "pm") if half else hour
    ahead = (hour * 60 + int(found[2] or 0) - now // 60) % 1440
    offered = (zone for each in (language, *LANGUAGES) for zone in Texts(each).plain("zone-offered").split())
    zones = [zone for zone in offered if (_offset(zone, now) - ahead + 15) % 1440 <= 30]
    rounded = (ahead + 15) // 30 * 30
    return Guess(list(dict.fromkeys([*zones, *_fixed(rounded), *_fixed(rounded - 1440)])), sure=False, by_clock=True)


def _by_offset(compact: str) -> Guess | None:
    if not (found := _OFFSET.fullmatch(compact)):
        return None
    base, town, sign, hours, fraction, minutes, base_after, town_after = found.groups()
    bases = [each for each in (base, town, base_after, town_after) if each]
    if len(bases) > 1 or not (hours or base):
        return None
    span = int(hours or 0) * 60 + (int(fraction.ljust(2, "0")) * 60 // 100 if fraction else int(minutes or 0))
    start = _MOSCOW_MINUTES if bases and bases[0] not in ("utc", "gmt") else 0
    return Guess(zones) if (zones := _fixed(start + (-span if sign == "-" else span))) else None


def _by_name(text: str) -> Guess | None:
    word = text.upper().removesuffix(" TIME")
    for names, zones in _ABBREVIATIONS.items():
        if word in names.split():
            return Guess(zones.split(), sure=" " not in zones)
    zone = _iana().get(text.casefold().replace(" ", "_"))
    return Guess([zone]) if zone else None


@cache
def _iana() -> dict[str, str]:
    # Etc/GMT+3 is three hours behind, which nobody expects.
    return {zone.casefold(): zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")}


def _by_place(text: str, now: int) -> Guess | None:
    towns, understood = _towns(Atlas(), text)
    # Namesakes whose clocks agree all the year round are one answer.
    clocks: dict[tuple[int, ...], Town] = {}
    for town in sorted(towns, key=lambda town: -town.weight):
        if town.zone.casefold() in _iana():
            clocks.setdefault(tuple(_offset(town.zone, now + days * DAY) for days in range(0, 365, 30)), town)
    if not clocks:
        return None
    first, *others = clocks.values()
    others = [town for town in others if not understood or town.weight * _TOO_SMALL > first.weight]
    sure = not others or (understood and not first.is_area and first.weight >= _CLEAR_LEAD * others[0].weight)
    return Guess([town.zone for town in (first, *others)][:_MOST_OFFERED], sure)


def _towns(atlas: Atlas, text: str) -> tuple[list[Town], bool]:
    """With whether all the text was understood. A region that the atlas lacks may be there to mean a small namesake."""

    def named(name: str) -> list[Town]:
        name = _TOWN_WORD.sub("", name.strip())
        return atlas.named(_nicknames().get(town_key(name), name))

    if whole := named(text):
        return whole, True
    parts = [part for part in re.split(r"[,()]", text) if part.strip()]
    for name, where in _readings(parts):
        areas = {(area.country, area.state) for area in named(where) if area.is_area}
        code, towns = where.strip().upper(), named(name)
        inside = [
            town
            for town in towns
            if {(town.country, town.state), (town.country, "")} & areas or code in (town.country, town.state)
        ]
        if inside:
            return inside, True
        if towns and areas:
            # It is not in that country, or too small to be listed.
            return [], True
    return next(filter(None, map(named, parts)), []), False


def _readings(parts: list[str]) -> Iterator[tuple[str, str]]:
    """As a town and its country or state."""
    if len(parts) == 2:
        yield from ((parts[0], parts[1]), (parts[1], parts[0]))
    elif len(parts) == 1:
        words = parts[0].split()
        yield from ((" ".join(words[:-last]), " ".join(words[-last:])) for last in (1, 2) if last < len(words))


@cache
def _nicknames() -> dict[str, str]:
    lines = (line for language in LANGUAGES for line in Texts(language).plain("zone-nicknames").splitlines())
    rows = (line.partition(":") for line in lines)
    return {town_key(nickname): name for name, _, nicknames in rows for nickname in nicknames.split(",")}

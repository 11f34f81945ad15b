"""Numbers and times, as they are shown."""

from datetime import datetime
from fractions import Fraction
from zlib import crc32

from markupsafe import Markup

from bot.render.texts import Texts
from engine.length import Length
from engine.sheet import Sheet

PHRASINGS = 3


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that it is not."""
    whole = int(chance * 100 + Fraction(1, 2))
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def bar(value: int, full: int, cells: int = 10) -> str:
    """Empty only at nothing, and full only when whole."""
    filled = cells if value >= full else 0 if value <= 0 else min(cells - 1, max(1, round(value * cells / full)))
    return "▰" * filled + "▱" * (cells - filled)


def moment(when: datetime) -> Markup:
    """Each reader's client shows it in their own time zone; older clients show it in `when`'s."""
    written = f"{when.day:02}.{when.month:02} {when.hour:02}:{when.minute:02}"
    return Markup(f'<tg-time unix="{int(when.timestamp())}" format="wdt">{written}</tg-time>')


def phrasing(*about: object) -> int:
    """Picks among a message's wordings, 0 to 2, and always the same one for the same occasion."""
    return crc32(repr(about).encode()) % PHRASINGS


def length_line(t: Texts, length: Length) -> Markup:
    """How far a fight goes, as those who join must read it."""
    return t("length-about", length=length)


def fate_now(fate: str | None, sheet: Sheet) -> str | None:
    """How a fighter went out, unless the GM has killed or revived it since."""
    if fate and sheet.dead:
        return "killed"
    return "withdrawn" if fate == "killed" else fate

"""Words in a picture: escaped, measured, and fitted to their room in the bundled font."""

import unicodedata
from functools import cache, lru_cache
from html import escape
from importlib.resources import files
from io import BytesIO
from typing import Literal

from PIL import ImageFont

from bot.pictures.svg import INK

Anchor = Literal["start", "middle", "end"]
_LONGEST = 200
_MEASURED_AT = 200
_SMALLEST = 0.7
"""Of the size asked for."""


@cache
def font_file() -> bytes:
    return files("bot.pictures").joinpath("font/Rubik-Medium.ttf").read_bytes()


def drawable(words: str) -> str:
    """Without what the font lacks, such as emoji. A fancy or rare letter becomes its plain one."""
    spaced = " ".join(unicodedata.normalize("NFC", words[:_LONGEST]).split())
    return " ".join("".join(map(_stand_in, spaced)).split())


def width_of(words: str, size: float) -> float:
    """Of drawable words."""
    return sum(map(_advance, words)) * size


def text(words: str, x: float, y: float, size: float, room: float, fill: str = INK, anchor: Anchor = "start") -> str:
    """One line on the baseline `y`. To fit its room it first shrinks, and then loses its end."""
    words = drawable(words)
    if not words:
        return ""
    size = max(size * _SMALLEST, min(size, room / width_of(words, 1)))
    if width_of(words, size) > room + 0.01:
        while words and width_of(words + "…", size) > room:
            words = words[:-1]
        words = words.rstrip() + "…"
        if unicodedata.bidirectional(words[-2:][0]) in ("R", "AL"):
            words += "\N{RIGHT-TO-LEFT MARK}"
    return (
        f'<text x="{x:g}" y="{y:g}" font-family="Rubik, sans-serif" font-weight="500" font-size="{size:.1f}" '
        f'fill="{fill}" text-anchor="{anchor}">{escape(words)}</text>'
    )


def wrapped(words: str, size: float, room: float) -> list[str]:
    """One line if it fits or has no space, else the two most even ones."""
    words = drawable(words)
    breaks = [(words[:at], words[at + 1 :]) for at, letter in enumerate(words) if letter == " "]
    if not breaks or width_of(words, size) <= room:
        return [words]
    return list(min(breaks, key=lambda lines: max(width_of(part, 1) for part in lines)))


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(font_file()), _MEASURED_AT, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _advance(letter: str) -> float:
    # A joined Arabic letter may be wider than the lone one that is measured.
    least = 0.6 if unicodedata.bidirectional(letter) == "AL" else 0
    return max(least, _font().getlength(letter) / _MEASURED_AT)


@lru_cache(maxsize=4096)
def _stand_in(letter: str) -> str:
    if letter == " " or _in_font(letter):
        return letter
    return "".join(filter(_in_font, unicodedata.normalize("NFKD", letter)))


def _in_font(letter: str) -> bool:
    # Marks could be piled into a tower, and controls would turn the line round or break the XML.
    return unicodedata.category(letter)[0] not in "CMZ" and _outline(letter) != _outline("\uffff")


@lru_cache(maxsize=2)
def _outline(letter: str) -> tuple[object, ...]:
    """Enough to tell a letter from the font's empty box."""
    return _font().getbbox(letter), _font().getlength(letter)

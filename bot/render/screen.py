"""One message: its text and its buttons, within Telegram's limits."""

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from markupsafe import Markup, escape

from bot.pictures.recipe import Recipe

T = TypeVar("T")

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
TOAST_LIMIT = 200
TOAST_FITS = 45
"""Characters. Android cuts a toast short after about so many."""
BUTTONS_A_ROW = 8
BUTTON_LIMIT = 100
PHONE_ROW = 34
"""About as many characters as fit across a phone, over all the buttons of a row."""

Style = Literal["primary", "success", "danger"]


@dataclass(frozen=True)
class Button:
    label: str
    data: str
    style: Style | None = None
    is_link: bool = False
    """Its data is an address to open."""


Keyboard = list[list[Button]]


@dataclass(frozen=True)
class Picture:
    """It is shown in place of a screen's text, which goes wherever the picture cannot."""

    recipe: Recipe
    caption: str
    """HTML."""
    player: int
    """Whose allowance of drawing it takes."""


@dataclass(frozen=True)
class Screen:
    text: Markup
    keyboard: Sequence[Sequence[Button]] = ()
    asks_for_text: bool = False
    """Opens a reply box, the one way to hear typed text in a group under privacy mode."""
    file: tuple[str, bytes] | None = None
    """A document's name and content; `text` is its caption."""
    photo: str | None = None
    """Telegram's id of one; likewise."""
    picture: Picture | None = None


def lines(*parts: str | None) -> Markup:
    """Joins what is not empty, escaping whatever is not Markup."""
    return _joined("\n", parts)


def paragraphs(*parts: str | None) -> Markup:
    return _joined("\n\n", parts)


def _joined(between: str, parts: Iterable[str | None]) -> Markup:
    return Markup(between.join([part if isinstance(part, Markup) else escape(part) for part in parts if part]))


def bold(text: str) -> Markup:
    return Markup(f"<b>{escape(text)}</b>")


def italic(text: str) -> Markup:
    return Markup(f"<i>{escape(text)}</i>")


def folded(text: str) -> Markup:
    return Markup(f"<blockquote expandable>{escape(text)}</blockquote>")


def mention(player: int, name: str) -> Markup:
    return Markup(f'<a href="tg://user?id={player:d}">{escape(name)}</a>')


def visible(text: str) -> str:
    """What a reader sees of a message's HTML."""
    return html.unescape(re.sub(r"<[^<>]*>", "", str(text)))


def width(text: str) -> int:
    """In UTF-16 units, the stricter of the ways that Telegram counts."""
    return len(text.encode("utf-16-le")) // 2


def toast_text(text: str) -> str:
    while width(text) > TOAST_LIMIT:
        text = text[: min(len(text), TOAST_LIMIT) - 2] + "…"
    return text


def in_rows(items: Iterable[T], each: int) -> list[list[T]]:
    listed = list(items)
    return [listed[start : start + each] for start in range(0, len(listed), each)]


def per_row(labels: Iterable[str]) -> int:
    """How many such buttons share a row uncut: Telegram gives each of them the same width."""
    return max(1, min(BUTTONS_A_ROW, PHONE_ROW // (max(map(width, labels), default=0) + 2)))


def packed(keyboard: Keyboard) -> Keyboard:
    """Joins each row to the one above where both still show uncut."""
    rows: Keyboard = []
    for row in filter(None, keyboard):
        if rows and len(joined := [*rows[-1], *row]) <= per_row(each.label for each in joined):
            rows[-1] = joined
        else:
            rows.append(row)
    return rows


def flowed(buttons: Iterable[Button]) -> Keyboard:
    """Fills each row with as many as it can show uncut."""
    return packed([[button] for button in buttons])

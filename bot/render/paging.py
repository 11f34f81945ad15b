"""Long lists of buttons, a page at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.render.screen import PHONE_ROW, Button, Keyboard, flowed

T = TypeVar("T")

PAGE = 12


def paged(buttons: Sequence[Button], page: int, turn: Callable[[str, int], Button]) -> Keyboard:
    """`turn` makes the button with that label to that page. Pages count from 0."""
    return [*flowed(on_page(buttons, page)), page_turns(len(buttons), page, turn)]


def on_page(items: Sequence[T], page: int, size: int = PAGE) -> Sequence[T]:
    page, _ = _nearest(len(items), page, size)
    return items[page * size : (page + 1) * size]


def cycled(items: Sequence[T], page: int, size: int) -> tuple[int, Sequence[T]]:
    """For a list with one "more" button, where the first page follows the last. Gives the page and its items."""
    page = page if 0 <= page * size < len(items) else 0
    return page, items[page * size : (page + 1) * size]


def page_turns(count: int, page: int, turn: Callable[[str, int], Button], size: int = PAGE) -> list[Button]:
    page, pages = _nearest(count, page, size)
    return [
        *([turn(f"« {page}/{pages}", page - 1)] if page else []),
        *([turn(f"{page + 2}/{pages} »", page + 1)] if page + 1 < pages else []),
    ]


def _nearest(count: int, page: int, size: int) -> tuple[int, int]:
    """A page that exists, and how many there are."""
    pages = max(1, -(-count // size))
    return min(max(page, 0), pages - 1), pages


def clipped(label: str) -> str:
    """No wider than a button that has a row to itself."""
    return label if len(label) <= PHONE_ROW else label[: PHONE_ROW - 1] + "…"

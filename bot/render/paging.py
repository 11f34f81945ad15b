"""Long lists of buttons, a page at a time."""

from collections.abc import Callable, Sequence

from bot.render.screen import PHONE_ROW, Button, Keyboard, flowed

PAGE = 12


def paged(buttons: Sequence[Button], page: int, turn: Callable[[str, int], Button]) -> Keyboard:
    """`turn` makes the button with that label to that page. Pages count from 0."""
    pages = max(1, -(-len(buttons) // PAGE))
    page = min(max(page, 0), pages - 1)
    turns = [
        *([turn(f"« {page}/{pages}", page - 1)] if page else []),
        *([turn(f"{page + 2}/{pages} »", page + 1)] if page + 1 < pages else []),
    ]
    return [*flowed(buttons[page * PAGE : (page + 1) * PAGE]), turns]


def clipped(label: str) -> str:
    """No wider than a button that has a row to itself."""
    return label if len(label) <= PHONE_ROW else label[: PHONE_ROW - 1] + "…"

"""A scene's stored journal."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from bot.campaign.scenes.live_scene import ENTRIES
from bot.storage.models import MoveRow
from engine.referee.journal import Entry

_MOVES_AT_ONCE = 50


@dataclass(frozen=True)
class Move:
    id: int
    entries: list[Entry]
    at: int = 0


async def moves_backwards(scene_id: int, last: int | None = None) -> AsyncIterator[Move]:
    """Those that stand, the last first. They are read a few at a time, so a long scene does not hold the loop."""
    moves = MoveRow.filter(scene_id=scene_id, undone=False).order_by("-id").limit(_MOVES_AT_ONCE)
    page = moves if last is None else moves.filter(id__lte=last)
    while rows := await page.values_list("id", "entries", "at"):
        for move_id, entries, at in rows:
            yield Move(move_id, ENTRIES.validate_json(entries), at)
        page = moves.filter(id__lt=rows[-1][0])


async def count_moves(scene_id: int) -> int:
    return await MoveRow.filter(scene_id=scene_id).count()

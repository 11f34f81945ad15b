"""A scene's stored journal."""

from dataclasses import dataclass

from bot.play.live_scene import ENTRIES
from bot.storage.models import MoveRow
from engine.journal import Entry


@dataclass(frozen=True)
class Move:
    id: int
    entries: list[Entry]


async def moves_of(scene_id: int) -> list[Move]:
    """Those that stand, the first first."""
    rows = await MoveRow.filter(scene_id=scene_id, undone=False).order_by("id").values_list("id", "entries")
    return [Move(move_id, ENTRIES.validate_json(entries)) for move_id, entries in rows]

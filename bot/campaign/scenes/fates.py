"""Characters who would have died while their players were absent, and wait for the GM's word."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign.calendar import DAY
from bot.campaign.character import Character
from bot.campaign.table import Table
from bot.campaign.unit_of_work import UnitOfWork
from bot.storage.models import FateRow, MoveRow
from engine.catalog import reprieved_seats
from engine.referee.scene import Scene
from engine.state import Event, Seat

DECIDE_WITHIN = 14 * DAY
"""After that, the character simply lives."""


@dataclass(frozen=True)
class Fate:
    scene_id: int
    seat: Seat
    character: Character

    async def close(self, dies: bool) -> None:
        await FateRow.filter(scene_id=self.scene_id, seat=self.seat.id, dies=None).update(dies=dies)


async def note_reprieves(work: UnitOfWork, table: Table, scene_id: int, scene: Scene, events: Sequence[Event]) -> None:
    """Call it once the move is in the journal."""
    for seat in reprieved_seats(events):
        if character := scene.controller(seat).character:
            move_id = await last_move(scene_id)
            await FateRow.create(
                table_id=table.id, scene_id=scene_id, move_id=move_id, seat=seat, character_id=character, at=work.now
            )


async def undecided(characters: Sequence[Character], now: int) -> set[int]:
    """The ids of those whose fate is open. They are of one table."""
    if not characters:
        return set()
    rows = FateRow.filter(table_id=characters[0].row.table_id, dies=None, at__gte=now - DECIDE_WITHIN)
    return {character for (character,) in await rows.values_list("character_id")}


async def open_fates(work: UnitOfWork, table: Table) -> list[Fate]:
    """The oldest first."""
    rows = await FateRow.filter(table_id=table.id, dies=None, at__gte=work.now - DECIDE_WITHIN).order_by("id")
    found = await Character.where(id__in={row.character_id for row in rows}) if rows else []
    living = {each.id: each for each in found if not each.sheet.dead}
    return [
        Fate(row.scene_id, character.seat().but(id=row.seat), character)
        for row in rows
        if (character := living.get(row.character_id))
    ]


async def last_move(scene_id: int) -> int | None:
    last = await MoveRow.filter(scene_id=scene_id).order_by("-id").only("id").first()
    return last.id if last else None

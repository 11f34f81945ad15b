"""Characters who would have died while their players were absent, and wait for the GM's word."""

from dataclasses import dataclass

from markupsafe import Markup
from tortoise.expressions import Q, Subquery

from bot.play.calendar import DAY
from bot.play.character import Character
from bot.play.live_scene import ENTRIES
from bot.play.table import Table
from bot.play.work import Work
from bot.render.names import shown
from bot.render.texts import LANGUAGES, Texts
from bot.storage.models import ActRow, MoveRow, SceneRow
from engine.reprieve import reprieve_tags, reprieved_seats
from engine.scene import Scene
from engine.state import Seat

DECIDE_WITHIN = 14 * DAY
"""After that, the character simply lives."""


@dataclass(frozen=True)
class Fate:
    scene_id: int
    seat: Seat
    character: Character

    def verdict(self, t: Texts, dies: bool) -> Markup:
        """Once it is among the scene's acts, the matter is closed."""
        return t("gm-did-kill" if dies else "gm-did-spare", name=shown(self.seat.name), gender=self.seat.gender)


async def open_fates(work: Work, table: Table) -> list[Fate]:
    recent = MoveRow.filter(
        scene_id__in=Subquery(SceneRow.filter(table_id=table.id).values("id")),
        at__gte=work.now - DECIDE_WITHIN,
        undone=False,
    )
    found = []
    # Few moves hold such an event, and only those are read.
    marked = Q(*(Q(entries__contains=f'"{tag}"') for tag in reprieve_tags()), join_type="OR")
    for move in await recent.filter(marked).order_by("id"):
        found += await _open_after(move)
    return found


async def _open_after(move: MoveRow) -> list[Fate]:
    row, found = await SceneRow.get(id=move.scene_id), []
    for seat in reprieved_seats(event for entry in ENTRIES.validate_json(move.entries) for event in entry.events):
        scene = Scene.model_validate_json(row.scene)
        for character in await Character.where(id=scene.holder(seat).character or 0):
            fate = Fate(row.id, scene.state.seat(seat), character)
            verdicts = [str(fate.verdict(t, dies)) for t in map(Texts, LANGUAGES) for dies in (False, True)]
            decided = await ActRow.exists(scene_id=row.id, after_move__gte=move.id, text__in=verdicts)
            if not decided and not character.sheet.dead:
                found.append(fate)
    return found

"""A sheet on the GM's desk: a character's own, or the copy that a running scene works on."""

from dataclasses import dataclass
from typing import Any
from zlib import crc32

from bot.handlers.gm.desk import running_scene, stale, table_character, table_scene
from bot.handlers.visit import Visit
from bot.play.cast import tied
from bot.play.character import Character
from bot.play.live_scene import LiveScene
from bot.render.address import Address
from engine.intervention import EditSheet, Leave
from engine.rules import Rules
from engine.sheet import Sheet
from engine.stats import Stats, all_stats


@dataclass(frozen=True)
class Patient:
    key: str
    """How buttons name it: a character's id, or `<scene>.<seat>`."""
    name: str
    system: str
    sheet: Sheet
    rules: Rules[Any]
    character: Character | None = None
    live: LiveScene | None = None
    seat: int = 0

    @classmethod
    async def named(cls, visit: Visit, key: str) -> "Patient":
        parts = Address("", "", tuple(key.split(".")))
        if len(parts.arguments) > 1:
            return cls._seated(key, await running_scene(visit, parts), parts.number(1))
        character = await table_character(visit, parts.row_id(0))
        if character.row.scene_id:
            live = await table_scene(visit, character.row.scene_id)
            return cls._seated(key, live, tied(live.scene)[character.id])
        system = character.row.system
        return cls(key, character.name, system, character.sheet, visit.table.rules(system), character)

    @classmethod
    def _seated(cls, key: str, live: LiveScene, seat: int) -> "Patient":
        state, system, names = live.scene.state, live.row.system, live.sight().names
        if seat not in names or not live.scene.kind.keeps(state, seat):
            raise stale()
        rules = getattr(state, "rules", None) or live.table.rules(system)
        return cls(key, names[seat], system, state.seat(seat).sheet, rules, live=live, seat=seat)

    @property
    def stats(self) -> Stats[Any, Any]:
        return all_stats()[self.system]

    @property
    def stamp(self) -> str:
        """Changes with the sheet and the rules, so that a double press does not wound twice."""
        return f"{crc32((self.sheet.model_dump_json() + self.rules.model_dump_json()).encode()) >> 8:x}"

    async def write(self, visit: Visit, sheet: Sheet) -> None:
        if self.live:
            await self.live.play(EditSheet(seat=self.seat, sheet=sheet))
            scene = self.live.scene
            # A fight settles a death by its own rules, but a hunt has none for it.
            if not scene.over and scene.state.seat(self.seat).standing and sheet.dead:
                await self.live.play(Leave(seat=self.seat, reason="removed"))
        elif self.character:
            await self.character.set_sheet(sheet, visit.work.now)

    @property
    def has_left(self) -> bool:
        """Whether the scene that it was in has let it go."""
        scene = self.live.scene if self.live else None
        return scene is not None and (scene.over or not scene.kind.keeps(scene.state, self.seat))

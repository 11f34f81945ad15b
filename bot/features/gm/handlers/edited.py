"""A sheet that the GM is editing: a character's own, or the copy that a running scene works on."""

from dataclasses import dataclass
from typing import Any
from zlib import crc32

from bot.campaign.character import Character
from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.scenes.participants import held_characters
from bot.features.gm.views.tools import scene_in_play, stale, table_character, table_scene
from bot.features.scenes.views.sights import seen
from bot.handlers.visit import Visit
from bot.render.address import Address
from bot.render.payload import Payload, RowId
from engine.catalog import all_stats
from engine.rules import Rules
from engine.sheet import Gender, Sheet
from engine.stats import Stats


class _Key(Payload):
    row: RowId
    """A character's id or, with a seat, a scene's."""
    seat: int = 0


@dataclass(frozen=True)
class EditedSheet:
    key: str
    """How buttons name it: a character's id, or `<scene>.<seat>`."""
    name: str
    system: str
    sheet: Sheet
    rules: Rules[Any]
    source: Character | LiveScene
    seat: int = 0

    @classmethod
    async def named(cls, visit: Visit, key: str) -> "EditedSheet":
        named = _Key.read(Address("", "", tuple(key.split("."))))
        if named.seat:
            return cls._seated(visit, key, await scene_in_play(visit, named.row), named.seat)
        character = await table_character(visit, named.row)
        if character.scene_id:
            live = await table_scene(visit, character.scene_id)
            return cls._seated(visit, key, live, held_characters(live.scene)[character.id])
        system = character.system
        return cls(key, character.name, system, character.sheet, visit.table.rules(system), character)

    @classmethod
    def _seated(cls, visit: Visit, key: str, live: LiveScene, seat: int) -> "EditedSheet":
        state, system, names = live.scene.state, live.system, seen(live, visit.t).names
        if seat not in names or not live.scene.kind.keeps(state, seat):
            raise stale()
        return cls(key, names[seat], system, state.seat(seat).sheet, live.rules, live, seat)

    @property
    def live(self) -> LiveScene | None:
        return self.source if isinstance(self.source, LiveScene) else None

    @property
    def gender(self) -> Gender:
        source = self.source
        gender: Gender = source.gender if isinstance(source, Character) else source.scene.state.seat(self.seat).gender
        return gender

    @property
    def stats(self) -> Stats[Any, Any]:
        return all_stats()[self.system]

    @property
    def stamp(self) -> str:
        """Changes with the sheet and the rules, so that a double press does not wound twice."""
        return f"{crc32((self.sheet.model_dump_json() + self.rules.model_dump_json()).encode()) >> 8:x}"

    @property
    def has_left(self) -> bool:
        """Whether the scene that it was in has let it go."""
        scene = self.live.scene if self.live else None
        return scene is not None and (scene.over or not scene.kind.keeps(scene.state, self.seat))

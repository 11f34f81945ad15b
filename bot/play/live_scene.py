"""A stored scene, under its table's lock. Every move goes through `play`."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup
from pydantic import TypeAdapter

from bot.play import cast
from bot.play.card_state import CardState
from bot.play.character import Character
from bot.play.outbox import Place
from bot.play.presenter import Presenter
from bot.play.table import Table
from bot.play.work import Work
from bot.render.card import sight_of
from bot.render.face import Sight
from bot.render.screen import lines
from bot.render.story import since_start, tell_move
from bot.render.texts import Texts
from bot.storage.models import MoveRow, SceneRow
from bot.storage.statements import insert, select_one
from engine.advance import Input, Progress, Resume, advance, begin
from engine.catalog import systems
from engine.intervention import Dawn
from engine.journal import Entry
from engine.refusal import Refusal
from engine.scene import Holder, Scene
from engine.state import Setup

MOST_SCENES_A_CHAT = 20
ENTRIES = TypeAdapter(list[Entry])


class LiveScene(Presenter):
    @classmethod
    async def load(cls, work: Work, scene_id: int) -> "LiveScene | None":
        row = await select_one(SceneRow, "id = ?", scene_id)
        if row is None:
            return None
        table = await work.table(row.table_id)
        if row._meta.db.capabilities.support_for_update:
            # Another worker may have moved it while this one waited for the lock.
            await row.refresh_from_db()
        return cls(work, table, row, Scene.model_validate_json(row.scene), CardState.model_validate_json(row.card))

    @classmethod
    async def holding(cls, work: Work, character: Character) -> "tuple[LiveScene, int] | None":
        """The scene that the character is busy in, and its seat there."""
        live = await cls.load(work, character.row.scene_id) if character.row.scene_id else None
        seat = cast.tied(live.scene).get(character.id) if live else None
        return (live, seat) if live and seat else None

    @classmethod
    async def running(cls, work: Work, **where: Any) -> list["LiveScene"]:
        """Tables are locked in order, so that two such calls cannot deadlock."""
        rows = await SceneRow.filter(over=False, **where).order_by("table_id", "id").values_list("id")
        found = [await cls.load(work, scene_id) for (scene_id,) in rows]
        return [live for live in found if live and not live.scene.over]

    @classmethod
    async def begin(
        cls,
        work: Work,
        table: Table,
        place: Place,
        system: str,
        setup: Setup,
        holders: Mapping[int, Holder],
        card: CardState,
        actor: int,
        replacing: int | None = None,
    ) -> "LiveScene":
        """`replacing` is a message that becomes the card."""
        if await SceneRow.filter(chat_id=place.chat_id, over=False).count() >= MOST_SCENES_A_CHAT:
            raise Refusal("refused-too-many-scenes", then="turn", most=MOST_SCENES_A_CHAT)
        progress = begin(setup, holders, work.dice)
        row = await SceneRow.create(
            table_id=table.id, system=system, **vars(place), scene="", card="", moved_at=work.now
        )
        live = cls(work, table, row, progress.scene, card)
        if replacing:
            await live.adopt(replacing)
        await live._settle(None, progress, actor)
        return live

    def sight(self, t: Texts | None = None) -> Sight[Any]:
        return sight_of(t or self.texts, self.row.system, self.scene)

    async def play(self, given: Input, actor: int | None = None) -> None:
        """Advance, journal, settle characters, and queue the card. A Refusal changes nothing."""
        await self._settle(self.scene, advance(self.scene, given, self.work.dice, held=self.card.paused), actor)

    async def play_dawn(self) -> None:
        """A new day changes few scenes, and drawing the cards of the rest would slow the night."""
        progress = advance(self.scene, Dawn(), self.work.dice, held=self.card.paused)
        if progress.scene == self.scene:
            await self._journal(progress, None)
        else:
            await self._settle(self.scene, progress, None)

    async def set_paused(self, paused: bool) -> None:
        self.card = self.card.but(paused=paused, posting=None)
        self.restart_timer()
        step = self.scene.step
        await self.play(Resume())
        if not paused and self.scene.step == step:
            await self.post_anew()

    async def _settle(self, before: Scene | None, progress: Progress, actor: int | None) -> None:
        work, row, scene = self.work, self.row, progress.scene
        await self._journal(progress, actor)
        self.scene = scene
        hurt_at = {seat.id: self.card.hurt_at.get(seat.id, work.now) for seat in scene.state.seats if seat.sheet.hurt}
        self.card = self.card.but(hurt_at=hurt_at)
        if actor is not None:
            row.moved_at = work.now
            self.note_seen(actor)
        await cast.follow_attendance(row.id, before, scene)
        rested = await cast.let_go(work, self.table, row.id, cast.leaving(before, scene), hurt_at, self.texts)
        if scene.over:
            await self._deposit()
        story: Markup = lines(tell_move(self.sight(), scene, since_start(progress.entries)), *rested[:4])
        await self.show_move(before, story, actor)

    async def _journal(self, progress: Progress, actor: int | None) -> None:
        if progress.entries:
            entries = ENTRIES.dump_json(progress.entries).decode()
            move = {"at": self.work.now, "actor": actor, "entries": entries, "before": self.row.scene or None}
            await insert(MoveRow, scene_id=self.row.id, undone=False, **move)

    async def _deposit(self) -> None:
        name, table = self.row.system, self.table
        if deposits := self.scene.kind.outcome(self.scene.state).deposits:
            self.card = self.card.but(camp_before=table.camp(name))
        for deposit in deposits:
            await table.set_camp(name, systems()[name].camp_with(table.camp(name), deposit, table.today))

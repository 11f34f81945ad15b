"""Released functions and members, written over today's."""

import re
import time
from collections.abc import Mapping, Sequence
from typing import Any

from aiogram import Bot
from markupsafe import Markup

from bot.handlers.card import scene_of
from bot.handlers.creation import marked_draft
from bot.handlers.gm.desk import player_name, scene_in_play, tell_all
from bot.handlers.visit import Visit
from bot.play import cast
from bot.play.acts import last_move
from bot.play.character import Character
from bot.play.fates import Fate
from bot.play.happenings import Moved
from bot.play.live_scene import LiveScene
from bot.play.names import shown
from bot.play.night import sleep_through
from bot.play.player import Draft, Player
from bot.play.story import Passage, Recovery
from bot.play.table import Table
from bot.play.undo import Undo
from bot.play.work import Work
from bot.presenting import cards
from bot.presenting.outbox import Outbox
from bot.presenting.views import seen
from bot.released.write_log import WriteLog
from bot.render.address import ANYONE, Address, address
from bot.render.buttons import OfScene
from bot.render.face import Sight
from bot.render.night import recovery_lines
from bot.render.payload import Payload
from bot.render.screen import Button, mention
from bot.render.story import tell_move
from bot.render.texts import Texts
from bot.render.zones import guess_zone
from bot.storage.models import ActRow, PostRow
from bot.storage.sqlite import Client
from bot.telegram.delivery import Refused, show
from engine.scene import Scene
from engine.sheet import Sheet


async def pressed_scene(visit: Visit, target: Address) -> LiveScene:
    return await scene_of(visit, OfScene.read(target))


async def running_scene(visit: Visit, target: Address) -> LiveScene:
    return await scene_in_play(visit, target.row_id(0))


def shown_draft(visit: Visit, target: Address) -> Draft:
    return marked_draft(visit, target.word(1))


def shared_button(label: str, route: str, *arguments: int | str) -> Button:
    return Button(label, address(route, *arguments, owner=ANYONE))


async def player_mention(player: int) -> Markup:
    return mention(player, await player_name(player))


async def announce(visit: Visit, text: Markup, live: LiveScene | None = None, last: bool = True) -> None:
    await record_act(visit.work, visit.table, visit.player.id, text, live.id if live else None)
    await tell_all(visit, text, live, last)


async def record_act(work: Work, table: Table, actor: int, text: Markup, scene_id: int | None = None) -> None:
    named = re.search(r"tg://user\?id=([0-9]+)", text)
    where: dict[str, Any] = {
        "table_id": table.id,
        "scene_id": scene_id,
        "after_move": await last_move(scene_id) if scene_id else None,
    }
    await ActRow.create(at=work.now, actor=actor, subject=int(named[1]) if named else None, text=text, **where)


async def let_go(
    work: Work,
    table: Table,
    scene_id: int,
    leavers: Mapping[int, tuple[int, Sheet]],
    hurt_at: Mapping[int, int],
    t: Texts,
) -> list[Markup]:
    return recovery_lines(t, await cast.release(work, table, scene_id, leavers))


async def pass_nights(work: Work, table: Table, nights: Sequence[int]) -> list[Markup]:
    return recovery_lines(Texts(table.settings.language), await sleep_through(work, table, nights))


def parse_zone(typed: str) -> str:
    return guess_zone(typed, int(time.time()), "en").zones[0]


def recovery_line(t: Texts, character: Character, after: Sheet) -> Markup | None:
    row = character.row
    recovery = Recovery(character=row.id, system=row.system, name=row.name, before=character.sheet, after=after)
    return next(iter(recovery_lines(t, [recovery])), None)


async def deliver(bot: Bot, post: PostRow) -> int | None:
    try:
        return await show(bot, post)
    except Refused:
        return None


async def on_disk() -> None:
    """A commit now returns only once it is on the disk, so there is nothing to wait for."""


class _Untyped(Payload):
    to: str
    words: tuple[str, ...]

    @property
    def route(self) -> str:  # type: ignore[override]
        return self.to

    @property
    def arguments(self) -> tuple[str, ...]:
        return self.words


class OldVisit(Visit):
    def button(self, label: str, route: str, *arguments: int | str) -> Button:
        return Button(label, address(route, *arguments, owner=self.player.id))

    def back(self, route: str = "go", *arguments: int | str) -> Button:
        return self.button(self.t.plain("back"), route, *(arguments or (["start"] if route == "go" else [])))

    async def ask(self, text: Markup, route: str, *arguments: int | str) -> None:
        await self.ask_for(text, _Untyped(route, tuple(map(str, arguments))))


class OldWork(Work):
    @property
    def outbox(self) -> Outbox:
        outbox: Outbox = vars(self).setdefault("outbox", Outbox(self.now))
        return outbox


class OldLiveScene(LiveScene):
    @property
    def texts(self) -> Texts:
        return Texts(self.language)

    @property
    def card_key(self) -> str:
        return cards.card_key(self)

    def sight(self, t: Texts | None = None) -> Sight[Any]:
        return seen(self, t or self.texts)

    async def is_card(self, message_id: int) -> bool:
        return await cards.is_card(self, message_id)

    async def adopt(self, message_id: int) -> None:
        self.card = self.card.but(drawn=0)
        self.work.happenings.append(Moved(self.id, self.scene, None, Passage(), (), message_id))

    async def show_move(self, before: Scene | None, story: Markup, actor: int | None) -> None:
        await self._report(before, Passage(written=story), actor)


class OldPlayer(Player):
    @property
    def texts(self) -> Texts:
        return Texts(self.language)


class OldTable(Table):
    @property
    def texts(self) -> Texts:
        return Texts(self.settings.language)


class OldFate(Fate):
    def verdict(self, t: Texts, dies: bool) -> Markup:
        return t("gm-did-kill" if dies else "gm-did-spare", name=shown(self.seat.name), gender=self.seat.gender)


class OldUndo(Undo):
    def story(self, t: Texts) -> Markup:
        return tell_move(seen(self.live, t), self.live.scene, self.events)


class OldClient(Client):
    @property
    def write_log(self) -> WriteLog:
        return WriteLog(self.filename)

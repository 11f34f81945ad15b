"""One player's command, press or answer, and the ways to reply to it."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from aiogram import Bot
from aiogram.types import Chat, Message
from markupsafe import Markup

from bot.play.outbox import Place
from bot.play.player import Player, Question
from bot.play.table import Table
from bot.play.work import Work
from bot.render.address import address
from bot.render.names import shown
from bot.render.screen import Button, Screen, lines, mention, toast_text, visible
from bot.render.texts import Texts
from bot.storage.statements import save
from bot.telegram.lookups import Admins, LookupNeeded
from engine.refusal import Refusal

T = TypeVar("T")


@dataclass(frozen=True)
class Toast:
    text: str = ""
    alert: bool = False


@dataclass
class Exchange:
    """What outlives an update's transaction, which may be tried more than once."""

    bot_id: int
    bot_username: str
    admins: Admins
    fetched: dict[Hashable, Any] = field(default_factory=dict)
    toast: Toast = field(default_factory=Toast)
    answering: Question | None = None


class Visit:
    table: Table
    """The chat's own, locked."""

    def __init__(self, work: Work, exchange: Exchange, player: Player, chat: Chat, place: Place) -> None:
        self.work, self.exchange, self.player, self.chat, self.place = work, exchange, player, chat, place
        self.message: Message | None = None
        """What the player sent, if this is no press."""
        self.pressed: int | None = None
        """The id of the message whose button was pressed."""
        self.replacing: int | None = None
        """The menu that the reply takes the place of."""

    async def open_table(self) -> None:
        chat_id, title = self.place.chat_id, self.chat.title or ""
        self.table = await self.work.table_at(chat_id) or await self.work.new_table(
            chat_id, title, self.reader.language
        )
        if self.table.row.title != title:
            await save(self.table.row.update_from_dict({"title": title}), "title")

    @property
    def t(self) -> Texts:
        """The language of messages here."""
        return self.reader if self.place.private else self.table.texts

    @property
    def reader(self) -> Texts:
        """The language of toasts."""
        return self.player.texts

    def button(self, label: str, route: str, *arguments: int | str) -> Button:
        """One that only this player may press, and that turns its message into the next screen."""
        return Button(label, address(route, *arguments, owner=self.player.id))

    def back(self, route: str = "go", *arguments: int | str) -> Button:
        """To the main menu, unless told where."""
        return self.button(self.t.plain("back"), route, *(arguments or (["start"] if route == "go" else [])))

    async def show(self, screen: Screen) -> None:
        """In place of the menu that was pressed, or else as a new message."""
        replacing, self.replacing = self.replacing, None
        if replacing and not screen.file:
            await self.work.outbox.replace(self.place, replacing, screen)
        else:
            await self.say(screen)

    async def say(self, screen: Screen) -> None:
        await self.work.outbox.send(self.place, screen)

    def toast(self, text: str, alert: bool = False) -> None:
        """Seen by this player alone, and only after a press. An alert stays until it is dismissed."""
        self.exchange.toast = Toast(toast_text(text), alert)

    async def ask(self, text: Markup, route: str, *arguments: int | str) -> None:
        """The player's reply goes to the answer handler `route`."""
        if not self.place.private:
            text = lines(mention(self.player.id, shown(self.player.row.name)), text)
        question = Question(
            chat_id=self.place.chat_id, texts=(visible(text),), route=route, arguments=tuple(map(str, arguments))
        )
        await self.player.note(question=question)
        await self.say(Screen(text, asks_for_text=True))

    def look_up(self, key: Hashable, fetch: Callable[[Bot], Awaitable[T]]) -> T:
        """The result of a call to Telegram. The first time, the handler is rolled back and run again with it."""
        if key not in self.exchange.fetched:
            raise LookupNeeded(key, fetch)
        return cast(T, self.exchange.fetched[key])

    def is_gm(self, table: Table | None = None) -> bool:
        table = table or self.table
        chat_id, admins = table.row.chat_id, self.exchange.admins
        if table.private or self.player.id in table.settings.gms:
            return not table.private or chat_id == self.player.id
        known = admins.cached(chat_id)
        if known is None:
            known = self.look_up(("admins", chat_id), lambda bot: admins.fetch(bot, chat_id))
        return self.player.id in known

    def ensure_gm(self, table: Table | None = None) -> None:
        if not self.is_gm(table):
            raise Refusal("refused-not-gm")

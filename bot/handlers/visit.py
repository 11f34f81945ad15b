"""One player's command, press or answer, and the ways to reply to it."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from aiogram import Bot
from aiogram.types import Chat, Message, User
from markupsafe import Markup

from bot.play.names import clean_name
from bot.play.place import Place
from bot.play.player import Player, Question
from bot.play.table import Table
from bot.presenting.shown_work import ShownWork
from bot.render.buttons import MAIN_MENU
from bot.render.payload import Payload
from bot.render.screen import Button, Screen, lines, mention, toast_text, visible
from bot.render.texts import Texts, language_for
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

    def look_up(self, key: Hashable, fetch: Callable[[Bot], Awaitable[T]]) -> T:
        """The result of something slow, such as a call to Telegram, which must not happen inside a transaction.

        The first time, the handler is rolled back, and it runs again once the result is in.
        """
        if key not in self.fetched:
            raise LookupNeeded(key, fetch)
        return cast(T, self.fetched[key])


async def meet(user: User) -> Player:
    try:
        name = clean_name(user.first_name[:20])
    except Refusal:
        name = "?"
    return await Player.met(user.id, name, language_for(user.language_code))


def replied_user(message: Message | None) -> User | None:
    """The person whose message it answers."""
    replied = message.reply_to_message if message else None
    # Every message in a forum topic is an implicit reply to the one that opened it.
    user = replied.from_user if replied and not replied.forum_topic_created and not replied.sender_chat else None
    return None if user is None or user.is_bot else user


class Visit:
    table: Table
    """The chat's own, locked."""

    def __init__(self, work: ShownWork, exchange: Exchange, player: Player, chat: Chat, place: Place) -> None:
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
            chat_id, title, self.player.language
        )
        if not self.follow_upgrade(self.table):
            await self.table.retitle(title)

    def follow_upgrade(self, table: Table) -> bool:
        """Whether this came from a group that is now a supergroup. The reply then goes there."""
        present = table.present_id(self.place.chat_id)
        if moved := present != self.place.chat_id:
            self.place, self.pressed, self.replacing = Place(present), None, None
        return moved

    @property
    def t(self) -> Texts:
        """The language of messages here."""
        return self.reader if self.place.private else Texts(self.table.settings.language)

    @property
    def reader(self) -> Texts:
        """The language of toasts."""
        return Texts(self.player.language)

    def offer(self, label: str, payload: Payload) -> Button:
        """A button that only this player may press, and that turns its message into the next screen."""
        return payload.button(label, self.player.id)

    def back_to(self, payload: Payload = MAIN_MENU) -> Button:
        return self.offer(self.t.plain("back"), payload)

    async def show(self, screen: Screen) -> None:
        """In place of the menu that was pressed, or else as a new message."""
        replacing, self.replacing = self.replacing, None
        if replacing and not screen.file:
            await self.work.outbox.replace(self.place, replacing, screen)
        else:
            await self.say(screen)

    async def say(self, screen: Screen) -> None:
        """After the cards of whatever has happened so far."""
        await self.work.present()
        await self.work.outbox.send(self.place, screen, asker=self.player.id if screen.file else None)

    def toast(self, text: str, alert: bool = False) -> None:
        """Seen by this player alone, and only after a press. An alert stays until it is dismissed."""
        self.exchange.toast = Toast(toast_text(text), alert)

    async def ask_for(self, text: Markup, payload: Payload) -> None:
        """The player's reply goes to the handler of that payload."""
        if not self.place.private:
            text = lines(mention(self.player.id, self.player.name), text)
        await self.await_reply(text, payload)
        await self.say(Screen(text, asks_for_text=True))

    async def await_reply(self, text: Markup, payload: Payload) -> None:
        """A reply to the message with that text goes to the handler of that payload."""
        question = Question(
            chat_id=self.place.chat_id, texts=(visible(text),), route=payload.route, arguments=payload.arguments
        )
        await self.player.note(question=question)

    def look_up(self, key: Hashable, fetch: Callable[[Bot], Awaitable[T]]) -> T:
        return self.exchange.look_up(key, fetch)

    def admins(self, table: Table | None = None) -> frozenset[int]:
        chat_id, admins = (table or self.table).home_chat, self.exchange.admins
        known = admins.cached(chat_id)
        return self.look_up(("admins", chat_id), lambda bot: admins.fetch(bot, chat_id)) if known is None else known

    def is_gm(self, table: Table | None = None) -> bool:
        table = table or self.table
        if table.private:
            return table.home_chat == self.player.id
        return self.player.id in table.settings.gms or self.player.id in self.admins(table)

    def ensure_gm(self, table: Table | None = None) -> None:
        if not self.is_gm(table):
            raise Refusal("refused-not-gm")

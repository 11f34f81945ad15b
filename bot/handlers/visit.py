"""One player's command, press or answer, and the ways to reply to it."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar, cast

from aiogram import Bot
from aiogram.types import Chat, Message, User
from markupsafe import Markup

from bot.campaign.actor import Actor
from bot.campaign.membership import note_admins
from bot.campaign.names import clean_name
from bot.campaign.place import Place
from bot.campaign.player import LastEphemeral, PendingCommand, Player, Question
from bot.campaign.table import Table
from bot.handlers.outbox import EphemeralMessage
from bot.handlers.presenter import Presenter
from bot.pictures.recipe import Recipe
from bot.render.buttons import MAIN_MENU, ShowToAll
from bot.render.payload import Payload
from bot.render.screen import TOAST_FITS, Button, Screen, lines, mention, packed, toast_text, visible, width
from bot.render.texts import Texts, language_for
from bot.telegram.ephemeral import Cause
from bot.telegram.lookups import Admins, LookupNeeded
from engine.refusal import Refusal

T = TypeVar("T")

REPEATED_WITHIN = 30
"""Seconds. Whoever asks again so soon has not seen the ephemeral answer."""


@dataclass(frozen=True)
class Toast:
    text: str = ""
    alert: bool = False


@dataclass
class UpdateContext:
    """What outlives an update's transaction, which may be tried more than once."""

    bot_id: int
    bot_username: str
    admins: Admins
    make_book: Callable[[Recipe, int], Awaitable[bytes]]
    """For that player. It is slow, so only a look-up may call it."""
    fetched: dict[Hashable, Any] = field(default_factory=dict)
    toast: Toast = field(default_factory=Toast)
    ephemeral_messages: list[EphemeralMessage] = field(default_factory=list)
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
    player = await Player.met(user.id, name, language_for(user.language_code))
    player.username = (user.username or "").lower()
    return player


def replied_user(message: Message | None) -> User | None:
    """The person whose message it answers."""
    replied = message.reply_to_message if message else None
    # Every message in a forum topic is an implicit reply to the one that opened it.
    user = replied.from_user if replied and not replied.forum_topic_created and not replied.sender_chat else None
    return None if user is None or user.is_bot else user


class Visit(Actor):
    work: Presenter

    def __init__(self, work: Presenter, context: UpdateContext, player: Player, chat: Chat, place: Place) -> None:
        self.work, self.context, self.player, self.chat, self.place = work, context, player, chat, place
        work.players[player.id] = player
        self.message: Message | None = None
        """What the player sent, if this is no press."""
        self.pending: PendingCommand | None = None
        """The command that is being served."""
        self.unanswered: Question | None = None
        """The question that this press has closed."""
        self.pressed: int | None = None
        """The id of the message whose button was pressed."""
        self.pressed_photo = False
        self.replacing: int | None = None
        """The menu that the reply takes the place of."""
        self.cause: Cause | None = None
        """What an ephemeral reply would answer."""
        self.pressed_ephemeral: int | None = None
        self.replacing_ephemeral: int | None = None
        self.personal = False
        """Menus are shown to this player alone."""
        self._admins_seen: dict[int, frozenset[int]] = {}

    async def open_table(self) -> None:
        chat_id, title = self.place.chat_id, self.chat.title or ""
        self.table = await self.work.table_at(chat_id) or await self.work.new_table(
            chat_id, title, self.player.language
        )
        if not self.follow_upgrade(self.table):
            await self.table.retitle(title, chat_id)

    async def note_admins(self) -> None:
        """If serving the player has taken a list of them."""
        for chat_id, admins in self._admins_seen.items():
            if admins and (table := await self.work.table_at(chat_id)) and table.home_chat == chat_id:
                await note_admins(table, admins)

    def follow_upgrade(self, table: Table) -> bool:
        """Whether this came from a group that is now a supergroup. The reply then goes there."""
        present = table.present_id(self.place.chat_id)
        if moved := present != self.place.chat_id:
            self.place, self.pressed, self.replacing = Place(present), None, None
            self.cause, self.personal = None, False
        return moved

    @property
    def t(self) -> Texts:
        """The language of messages here."""
        return self.reader if self.place.private else Texts(self.table.settings.language)

    @property
    def reader(self) -> Texts:
        """The language of toasts."""
        return Texts(self.player.language)

    @property
    def wants_pictures(self) -> bool:
        return self.table.settings.pictures and self.player.notes.pictures

    def offer(self, label: str, payload: Payload) -> Button:
        """A button that only this player may press, and that turns its message into the next screen."""
        return payload.button(label, self.player.id)

    def back(self, payload: Payload = MAIN_MENU) -> Button:
        return self.offer(self.t.plain("back"), payload)

    async def go_personal(self, what: str) -> None:
        """Makes menus ephemeral, if this player is known to see such messages and has not just missed this one."""
        notes = self.player.notes
        if self.personal or self.replacing or self.cause is None or notes.panels != "ephemeral":
            return
        last = notes.last_ephemeral
        self.personal = not (last and last.what == what and self.work.now - last.at <= REPEATED_WITHIN)
        await self.player.note(last_ephemeral=LastEphemeral(what=what, at=self.work.now) if self.personal else None)

    def go_public(self) -> None:
        """The rest of this visit's menus are for the whole chat."""
        if self.personal:
            self.close_menu()
        self.personal, self.cause = False, None

    async def show(self, screen: Screen, personally: Screen | None = None) -> None:
        """A menu, in place of the one that was pressed or else as a new message.

        `personally` is its version for an ephemeral message, and is never shown any other way.
        """
        if not self.personal or screen.file:
            return await self.announce(screen)
        replacing, self.replacing_ephemeral = self.replacing_ephemeral, None
        return self.work.outbox.send_ephemeral(
            self.place, self.player.id, personally or screen, replacing, self.cause, screen
        )

    async def show_picture(self, screen: Screen) -> None:
        """A menu that is opened for its picture's sake. An ephemeral message would have only its text."""
        if screen.picture:
            self.go_public()
        await self.show(screen)

    async def show_shareable(self, screen: Screen, source: Payload) -> None:
        """A menu that others may want to see too. `source` is the button that leads to it."""
        share = self.offer(self.t.plain("show-to-all"), ShowToAll(source.route, source.arguments))
        *rows, last = screen.keyboard or [[]]
        await self.show(screen, replace(screen, keyboard=[*rows, *packed([list(last), [share]])]))

    async def announce(self, screen: Screen, first: bool = False) -> None:
        """For the whole chat, in place of the menu that was pressed. With `first`, ahead of what has happened."""
        if replacing := None if screen.file else self.close_menu(for_picture=bool(screen.picture)):
            await self.work.outbox.replace(self.place, replacing, screen)
        else:
            await (self.work.outbox.send(self.place, screen) if first else self.say(screen))

    def close_menu(self, for_picture: bool = False) -> int | None:
        """Deletes the pressed menu if it is ephemeral, or else gives its id, for something to take its place."""
        if self.replacing_ephemeral:
            self.work.outbox.send_ephemeral(self.place, self.player.id, Screen(Markup()), self.replacing_ephemeral)
        replacing, self.replacing, self.replacing_ephemeral = self.replacing, None, None
        if replacing and self.pressed_photo and not for_picture:
            # No edit turns a photo back into text.
            self.work.defer(("delete", replacing), partial(self.work.outbox.delete, self.place, replacing))
            return None
        return replacing

    async def say(self, screen: Screen) -> None:
        """After the cards of whatever has happened so far."""
        await self.work.present()
        await self.work.outbox.send(self.place, screen, asker=self.player.id if screen.file else None)

    def toast(self, text: str, alert: bool = False) -> None:
        """Seen by this player alone, and only after a press. An alert, as any long one is, stays until dismissed."""
        self.context.toast = Toast(toast_text(text), alert or width(text) > TOAST_FITS)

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
        return self.context.look_up(key, fetch)

    def admins_of(self, chat_id: int) -> frozenset[int]:
        admins = self.context.admins
        known = admins.cached(chat_id)
        if known is None:
            known = self.look_up(("admins", chat_id), lambda bot: admins.fetch(bot, chat_id))
        self._admins_seen[chat_id] = known
        return known

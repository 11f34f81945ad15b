"""The real bot over the Bot API stand-in. Every awaited helper returns once the bot has gone quiet.

    async def test_only_the_hunter_presses(world):
        ann, bob = world.user("Ann"), world.user("Боб", "ru")
        group = await world.group(ann, bob)          # the first is its admin
        await ann.say("/hunt", group)                # without a chat: Ann's private one, `ann.chat`
        world.roll(3, 4)                             # the next draws; the test fails if any is left
        toast = await bob.press("ready cat", group)  # the newest button with this in its label
        await ann.press(worded("lobby-start"), group)  # better: by its message's key, with any of its arguments
        assert "Ann" in group.card.text              # also .last, .from_bot, .transcript; .labels, .mentions, .edits

Rarer acts are on `world.telegram` (leave, upgrade, delete, topic, set_bot_status) and `world.api` (fail, lose_reply,
calls); follow them with `await world.quiet()`. Reach the database with `await world.inside(coroutine)`.
"""

import asyncio
import contextvars
import logging
import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from bot.app.playground.api import BotApi
from bot.app.playground.chats import BOT, Chat, Message, User
from bot.app.playground.telegram import Telegram
from bot.app.running import running
from bot.clock import Clock
from bot.config import Settings
from bot.render.texts import LANGUAGES, language_for
from engine.dice import LiveDice, ScriptedDice
from tests.bot.wording import Worded
from tests.bot.wording import worded as worded

START = datetime(2030, 1, 14, 9, tzinfo=UTC)
HUNG_AFTER_SECONDS = 60


@dataclass(frozen=True)
class Key:
    """A button as it was when seen. Keep one to press it when stale, or make one up to forge it."""

    message: Message
    data: str


def _patterns(label, where, reader):
    if not isinstance(label, Worded):
        return [re.compile(re.escape(label))]
    # A group's cards are in the language of whoever brought the bot.
    chat = where if isinstance(where, Chat) else where.chat
    founders = [user for user, status in chat.members.items() if status == "creator"]
    return label.patterns({language_for(user.language) for user in (reader, *founders) if user} or LANGUAGES)


def offers(label, message, reader=None):
    """Whether a button of the message has `label` in its text."""
    return any(pattern.search(text) for pattern in _patterns(label, message, reader) for text in message.labels)


def button(label, where, reader=None):
    """The newest button in a chat or message with `label` in its text. Within a message an exact match wins."""
    messages, patterns = where.from_bot if isinstance(where, Chat) else [where], _patterns(label, where, reader)
    for message in reversed(messages):
        keys = [key for row in message.keyboard for key in row if "callback_data" in key]
        for fits in (re.Pattern.fullmatch, re.Pattern.search):
            if found := [key for key in keys if any(fits(pattern, key["text"]) for pattern in patterns)]:
                return Key(message, found[0]["callback_data"])
    raise AssertionError(f"no button {label!r} in:\n" + "\n\n".join(map(str, messages[-3:])))


class Player(User):
    def __init__(self, world, number, name, language):
        super().__init__(5_000_000_000 + number, name, language)
        self.world = world
        self.chat = world.telegram.private_chat(self)
        self.last_press = None

    async def say(self, text, chat=None, **details):
        """Gives the bot's newest message there, if any. Details: topic, reply_to, file=(name, bytes), anonymous."""
        chat = chat or self.chat
        self.world.telegram.say(self, chat, text, **details)
        await self.world.quiet()
        return chat.last if chat.from_bot else None

    async def reply(self, text, chat=None, **details):
        """Types into the newest reply box that the bot opened."""
        asked = [message for message in (chat or self.chat).from_bot if message.force_reply]
        assert asked, "the bot has not asked for text"
        return await self.say(text, chat, reply_to=asked[-1], **details)

    def tap(self, label, where=None):
        """Presses without waiting, for presses that race."""
        key = label if isinstance(label, Key) else button(label, where or self.chat, self)
        self.last_press = self.world.telegram.press(self, key.message, key.data)
        return self.last_press

    async def press(self, label, where=None):
        """Presses a Key, or a label in a chat or message. Gives the toast, "" when it has no words."""
        press = self.tap(label, where)
        await self.world.quiet()
        assert press.toast is not None or press.expired or not self.world.app, f"{label!r} was left spinning"
        return press.toast

    async def give_in(self, where=None):
        """Yields, in any system, and says yes when asked."""
        key = button(worded("cats-fight-yield"), where or self.chat, self)
        await self.press(key)
        sure = worded("yield-yes")
        return await self.press(button(sure, key.message, self) if offers(sure, key.message, self) else key)


class LoggedErrors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


class World:
    def __init__(self, database_url):
        self.database_url = database_url
        self.clock = Clock()
        self.set_time(START)
        self.telegram = Telegram(self.clock.now)
        self.api = BotApi(self.telegram)
        self.api.token = f"{BOT.id}:{'suggestions-follow-the-token':_<35}"
        self.api_url = None
        self.app = None
        self.dice = ScriptThenSeed()
        self.errors = LoggedErrors()
        self.errors_expected = False
        """Set it in a test that provokes logged errors, and read them in `errors.lines`."""
        self._players = 0

    def settings(self, **changes):
        given = {"bot_token": self.api.token, "database_url": self.database_url, "telegram_api_url": self.api_url}
        return Settings(_env_file=None, **{**given, "send_pacing": False, "webhook_url": None, **changes})

    def user(self, name="Ann", language="en"):
        self._players += 1
        return Player(self, self._players, name, language)

    async def group(self, admin, *others, title="Clan", kind="supergroup"):
        chat = self.telegram.group(title, admin, *others, kind=kind)
        self.telegram.set_bot_status(chat, "member", admin)
        await self.quiet()
        return chat

    async def block(self, player):
        self.telegram.set_bot_status(player.chat, "kicked", player)
        await self.quiet()

    def set_time(self, moment):
        """Moves only the clock: nothing that falls due is run."""
        self.clock.skip(timedelta(seconds=moment.timestamp() - self.clock.now()))

    def roll(self, *draws):
        self.dice.left.extend(draws)

    def menu(self, chat, language):
        return {entry["command"]: entry["description"] for entry in self.api.methods.menu(chat, language)}

    def everything_shown(self):
        """Compare it before and after, to see that nothing changed in any chat."""
        chats = self.telegram.chats.values()
        return [(said.id, str(said)) for chat in chats for said in chat.messages.values() if said.sender is BOT]

    async def start(self, **settings):
        started = asyncio.Event()
        self._stopping = asyncio.Event()
        self._task = asyncio.create_task(self._run(self.settings(**settings), started))
        await self._while_running(started.wait())
        await self.quiet()

    async def stop(self):
        if self.app:
            self._stopping.set()
            await asyncio.wait_for(self._task, HUNG_AFTER_SECONDS)

    async def restart(self, **downtime):
        await self.stop()
        self.clock.skip(timedelta(**downtime))
        await self.start()

    async def skip(self, **span):
        """Time passes, as in `skip(hours=25)`. With the bot stopped it is downtime."""
        if self.app:
            await self.inside(self.app.skip(timedelta(**span)))
            await self.quiet()
        else:
            self.clock.skip(timedelta(**span))

    async def night(self):
        await self.inside(self.app.skip_to_night())
        await self.quiet()

    async def quiet(self):
        if self.app:
            await self._while_running(self.telegram.until(lambda: not self.telegram.updates))
            await self.inside(self.app.idle())
        self.check()

    async def inside(self, awaitable):
        """Awaits in the app's context, where Tortoise keeps its connections."""
        return await self._while_running(awaitable, self._context.copy())

    def check(self):
        assert not self.api.faults, self.api.faults
        assert self.errors_expected or not self.errors.lines, "\n".join(self.errors.lines)

    async def _run(self, settings, started):
        try:
            async with running(settings, clock=self.clock, dice=self.dice) as self.app:
                self._context = contextvars.copy_context()
                started.set()
                await self._stopping.wait()
        finally:
            self.app = None

    async def _while_running(self, awaitable, context=None):
        async def wait():
            return await awaitable

        work = asyncio.create_task(wait(), context=context)
        await asyncio.wait([work, self._task], timeout=HUNG_AFTER_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        if work.done():
            return work.result()
        work.cancel()
        if self._task.done():
            self._task.result()
        raise AssertionError("\n".join(["the bot never went quiet", *self.api.faults, *self.errors.lines[-3:]]))


class ScriptThenSeed(ScriptedDice):
    """The scripted draws while there are any, and repeatable ones otherwise."""

    def __init__(self):
        super().__init__(())
        self.seeded = LiveDice(1)

    def between(self, low, high):
        return super().between(low, high) if self.left else self.seeded.between(low, high)

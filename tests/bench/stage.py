"""A bot process over the full stand-in, played by commands and buttons, with each act timed."""

import asyncio
import time
from contextlib import asynccontextmanager, nullcontext, suppress
from itertools import count
from statistics import median

from bot.app.playground.api import BotApi, on_loopback
from bot.app.playground.chats import User
from bot.app.playground.telegram import Telegram
from tests.bench.rig import LONGEST_WAIT, bot_process, cpu_seconds

QUIET = 0.06
"""Seconds without a change in a chat, after which the bot has said all that it will."""
SCENE_OVER = 2
BETWEEN_ROLLS = 0.01
_users = count(5_000_000_001)


def user():
    return User(next(_users), "Player", "en")


class Stage:
    """What an act costs is its CPU ms or, with a bystander, that one's longest wait: rolls would add to the CPU."""

    def __init__(self, api, database, pid, with_bystander):
        self.api, self.telegram, self.database, self.pid = api, api.telegram, database, pid
        self.with_bystander = with_bystander
        self.costs = []
        """In ms, each with the words of its act."""
        self._street = self.chat()

    def chat(self, players=1):
        return Chat(self, [user() for _ in range(players)])

    def cpu(self):
        return cpu_seconds(self.pid)

    async def until(self, condition):
        await asyncio.wait_for(self.telegram.until(condition), LONGEST_WAIT)

    async def idle_wait(self):
        """A bystander's usual wait, in ms."""
        return median([await self.roll() for _ in range(100)])

    @asynccontextmanager
    async def timed(self, words):
        """Around whatever may hold the bot up."""
        began, waits, done = self.cpu(), [], asyncio.Event()

        async def roll_on():
            while not (waits and done.is_set()):
                waits.append(await self.roll())

        rolling = asyncio.create_task(roll_on()) if self.with_bystander else None
        try:
            yield
        finally:
            done.set()
            await (rolling or asyncio.sleep(0))
        self.costs.append((max(waits) if rolling else (self.cpu() - began) * 1000, words))

    async def roll(self):
        street, began = self._street, time.perf_counter()
        street.chat.messages.clear()
        self.telegram.say(street.gm, street.chat, "/roll")
        await self.until(lambda: street.chat.from_bot)
        waited = time.perf_counter() - began
        await asyncio.sleep(BETWEEN_ROLLS)
        return waited * 1000


class Chat:
    """A group whose first player is its admin."""

    def __init__(self, stage, players):
        self.stage, self.players, self.gm = stage, players, players[0]
        self.chat = stage.telegram.group("Group", *players, kind="supergroup")
        self.chat.privacy_mode = False
        stage.telegram.set_bot_status(self.chat, "member", self.gm, notify=False)

    def showing(self, route):
        """The newest message with a button that leads there, or else the newest of all."""
        found = (message for message in reversed(self.chat.from_bot) if _buttons(message, route))
        return next(found, self.chat.last)

    def buttons(self, route):
        """The data of each such button."""
        return list(_buttons(self.showing(route), route))

    async def keys(self):
        """A scene's next moves, once it has played on by itself; none if it is over."""
        async with self.stage.timed("playing on") if self.stage.with_bystander else nullcontext():
            with suppress(TimeoutError):
                await asyncio.wait_for(self.stage.until(lambda: self.buttons("key")), SCENE_OVER)
        return self.buttons("key")

    async def say(self, text, player=None, **details):
        """Until the bot has written something."""
        before = self._shown()
        async with self._act(text):
            self.stage.telegram.say(player or self.gm, self.chat, text, **details)
            await self.stage.until(lambda: self._shown() != before)

    async def press(self, data, player=None, on=None):
        """Until the toast, which it gives."""
        route = data.partition(":")[0]
        message = on or self.showing(route)
        async with self._act(f"[{_buttons(message, route).get(data, data)}]"):
            press = self.stage.telegram.press(player or self.gm, message, data)
            await self.stage.until(lambda: press.toast is not None)
        return press.toast

    async def follow(self, route, player=None):
        """Presses the first button that leads there."""
        return await self.press(self.buttons(route)[0], player)

    @asynccontextmanager
    async def _act(self, words):
        """The bystander also waits out what follows the answer, such as a scene that plays on by itself."""
        async with self.stage.timed(words):
            yield
            if self.stage.with_bystander:
                await self._settle()
        if not self.stage.with_bystander:
            await self._settle()

    async def _settle(self):
        shown = None
        while shown != (shown := self._shown()):  # noqa: ASYNC110
            await asyncio.sleep(QUIET)

    def _shown(self):
        return [(message.id, message.edits) for message in self.chat.from_bot]


def _buttons(message, route):
    """Labels by data."""
    buttons = (button for row in message.keyboard for button in row)
    labels = {each.get("callback_data", ""): each["text"] for each in buttons}
    return {data: label for data, label in labels.items() if data.startswith(f"{route}:")}


@asynccontextmanager
async def staged(database, with_bystander):
    api = BotApi(Telegram())
    async with on_loopback(api.application()) as url, bot_process(("bot", "run"), api.token, url, database) as pid:
        stage = Stage(api, database, pid, with_bystander)
        await stage.until(lambda: api.calls["getUpdates"])
        yield stage
    assert not api.faults, api.faults

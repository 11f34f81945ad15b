"""Runs work in a transaction, and tells the sender only once it is committed."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TypeVar

from bot.app.runtime.watchdog import Watchdog
from bot.clock import Clock
from bot.handlers.bot_info import BotInfo
from bot.handlers.outbox import EphemeralMessage
from bot.handlers.presenter import Presenter
from bot.handlers.routes import all_routes
from bot.storage.transaction import atomically
from bot.storage.workers import tell_leader
from engine.dice import Dice

T = TypeVar("T")

_LULL = 0.002
"""Seconds: enough for a press that has arrived to reach the writer, and for a toast to leave."""
_MOST_LULLS_AWAITED = 25
_BUSY_FOR = 0.2
"""Seconds after a press in which the bot counts as busy."""
_REST, _LONGEST_REST = 3, 0.5
"""While it is, due work rests three times as long as it ran, up to so many seconds. Or presses would queue up."""


class Writer:
    def __init__(self, clock: Clock, dice: Dice, watchdog: Watchdog | None = None) -> None:
        self.clock, self.dice, self.watchdog = clock, dice, watchdog or Watchdog()
        self.bot_info = BotInfo()
        self.on_messages: Callable[[Mapping[int, bool]], None] = lambda chats: None
        self.on_due_messages: Callable[[Mapping[int, bool]], None] = lambda chats: None
        self.on_due_ephemeral: Callable[[Sequence[EphemeralMessage]], None] = lambda messages: None
        self.sent_elsewhere: Callable[[], bool] = lambda: False
        """Whether another worker has the sender."""
        self._live_begun = self._live_ended = 0
        self._busy_until = self._rested_at = 0.0

    async def __call__(self, job: Callable[[Presenter], Awaitable[T]], due: bool = False, name: str = "") -> T:
        """`due` work was caused by the clock, so nobody waits for it. The watchdog watches work that has a `name`."""
        if due:
            await self._give_way()
        work = Presenter(self.clock.now(), self.dice, self.bot_info, all_routes().listeners)

        async def play_and_present() -> T:
            try:
                result = await job(work)
                await work.present()
            finally:
                work.close()
            if work.outbox.chats and not due and self.sent_elsewhere():
                await tell_leader(work.outbox.chats)
            return result

        def body() -> Awaitable[T]:
            return self.watchdog.watch(name, play_and_present()) if name else play_and_present()

        if due:
            began = time.monotonic()
            result = await atomically(body, lambda: self.on_due_messages(work.outbox.chats))
            self.on_due_ephemeral(work.outbox.ephemeral_messages)
            self._rested_at = time.monotonic() + min(_LONGEST_REST, _REST * (time.monotonic() - began))
            return result
        self._live_begun += 1
        try:
            return await atomically(body, lambda: self.on_messages(work.outbox.chats))
        finally:
            self._live_ended += 1
            self._busy_until = time.monotonic() + _BUSY_FOR

    async def _give_way(self) -> None:
        """Waits for a lull in live play, but not so long that a busy bot's night would never pass."""
        while (rest := min(self._rested_at, self._busy_until) - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(rest)
        for _ in range(_MOST_LULLS_AWAITED):
            ended = self._live_ended
            await asyncio.sleep(_LULL)
            if self._live_begun == ended:
                return

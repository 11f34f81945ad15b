"""Delivers stored posts, at least once each. Every chat has its own lane, so a slow one delays no other."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter

from bot.play.membership import follow_upgrade
from bot.play.writer import Writer
from bot.storage.models import PostRow
from bot.telegram.delivery import deliver
from bot.telegram.pacer import Pacer

log = logging.getLogger(__name__)

DEBOUNCE = 2.0
_LONGEST_BACKOFF = 60


@dataclass
class _Lane:
    task: asyncio.Task[None] = field(init=False)
    hurry: asyncio.Event = field(default_factory=asyncio.Event)
    more: bool = True


class Courier:
    def __init__(self, bot: Bot, write: Writer, paced: bool) -> None:
        self._bot, self._write = bot, write
        self._pacer, self._debounce = Pacer(paced), DEBOUNCE if paced else 0
        self._lanes: dict[int, _Lane] = {}
        self._stopped = False

    def wake(self, chats: Mapping[int, bool]) -> None:
        """Call it outside any transaction. A chat marked true can wait a moment for more changes."""
        for chat_id, lazy in () if self._stopped else chats.items():
            if not (lane := self._lanes.get(chat_id)):
                lane = self._lanes[chat_id] = _Lane()
                lane.task = asyncio.create_task(self._run(chat_id, lane))
            lane.more = True
            if not lazy:
                lane.hurry.set()

    async def sweep(self) -> None:
        """Picks up what was stored before a restart."""
        rows = await PostRow.filter(pending=True).distinct().values_list("chat_id")
        self.wake({chat_id: False for (chat_id,) in rows if chat_id not in self._lanes})

    async def idle(self) -> None:
        while self._lanes:
            await asyncio.wait([lane.task for lane in self._lanes.values()])

    async def stop(self, grace: float) -> None:
        """What is not delivered in time stays stored."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.idle(), grace)
        self._stopped = True
        tasks = [lane.task for lane in self._lanes.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, chat_id: int, lane: _Lane) -> None:
        failures = 0
        try:
            if self._debounce:
                with suppress(TimeoutError):
                    await asyncio.wait_for(lane.hurry.wait(), self._debounce)
            while lane.more:
                # Waiting comes before reading, so that all the edits made meanwhile go as one.
                await asyncio.sleep(self._pacer.wait_in(chat_id))
                lane.more = False
                try:
                    lane.more = await self._deliver_next(chat_id) or lane.more
                    failures = 0
                except Exception as error:
                    lane.more, failures = True, failures + 1
                    flood = error.retry_after if isinstance(error, TelegramRetryAfter) else 0
                    log.warning("A message to chat %s will be tried again: %s", chat_id, error)
                    await asyncio.sleep(flood or min(_LONGEST_BACKOFF, 0.1 * 2 ** min(failures, 10)))
        finally:
            del self._lanes[chat_id]

    async def _deliver_next(self, chat_id: int) -> bool:
        """Whether more may be waiting."""
        posts = await PostRow.filter(chat_id=chat_id, pending=True).order_by("background", "id").limit(2)
        if not posts:
            return False
        post = posts[0]
        await self._pacer.take(chat_id, post.background)
        try:
            message_id = await deliver(self._bot, post)
        except TelegramMigrateToChat as moved:
            await self._write(partial(follow_upgrade, old_chat=chat_id, new_chat=moved.migrate_to_chat_id))
            return False
        unchanged = PostRow.filter(id=post.id, version=post.version)
        message_id = message_id or post.message_id
        if await (unchanged.update(pending=False, message_id=message_id) if post.kept else unchanged.delete()):
            return len(posts) > 1
        await PostRow.filter(id=post.id).update(message_id=message_id)
        return True

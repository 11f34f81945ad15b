"""Long polling that confirms an update only once it is stored. aiogram's own confirms it first."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter
from aiogram.methods import GetUpdates

log = logging.getLogger(__name__)

RawUpdate = dict[str, Any]
UPDATE_KINDS = ["message", "callback_query", "my_chat_member"]
_LONG_POLL = 25
_LONGEST_BACKOFF = 30


class GetRawUpdates(GetUpdates):
    """Unparsed, so that one update which aiogram cannot read does not stall the rest."""

    __returning__ = list[RawUpdate]


class Poller:
    def __init__(self, bot: Bot, receive: Callable[[RawUpdate], Awaitable[None]]) -> None:
        self._bot, self._receive = bot, receive
        self._heard_at: float | None = None
        self.handling = asyncio.Lock()

    def hears_players(self) -> bool:
        return self._heard_at is not None and time.monotonic() - self._heard_at < 3 * _LONG_POLL

    async def run(self) -> None:
        offset, failures = None, 0
        while True:
            wait = _LONG_POLL if self.hears_players() else 0
            request = GetRawUpdates(offset=offset, timeout=wait, allowed_updates=UPDATE_KINDS)
            try:
                updates: list[Any] = await self._bot(request, request_timeout=_LONG_POLL + 15)
            except Exception as error:
                failures += 1
                log.warning("Updates cannot be fetched, and will be asked for again: %s", error)
                flood = error.retry_after if isinstance(error, TelegramRetryAfter) else 0
                await asyncio.sleep(flood or min(_LONGEST_BACKOFF, 0.1 * 2 ** min(failures, 10)))
                continue
            async with self.handling:
                await self._receive_all(updates)
            # Ids restart at random after a quiet week, so an old offset is never kept.
            offset = max((update["update_id"] for update in updates), default=-1) + 1 or None
            self._heard_at, failures = time.monotonic(), 0

    async def _receive_all(self, updates: list[RawUpdate]) -> None:
        """In order within a chat, and side by side across chats."""
        by_chat: dict[str, list[RawUpdate]] = defaultdict(list)
        for update in updates:
            by_chat[chat_of(update)].append(update)

        async def in_order(queue: list[RawUpdate]) -> None:
            for update in queue:
                await self._receive(update)

        await asyncio.gather(*map(in_order, by_chat.values()))


def chat_of(update: RawUpdate) -> str:
    try:
        body = next(update[kind] for kind in UPDATE_KINDS if kind in update)
        return str(body.get("message", body)["chat"]["id"])
    except (StopIteration, LookupError, TypeError, AttributeError):
        return ""

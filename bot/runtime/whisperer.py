"""Sends ephemeral messages straight after the commit, and falls back when one cannot be shown."""

import asyncio
import logging
import time
from functools import partial
from weakref import WeakValueDictionary

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramRetryAfter

from bot.metrics import SENDS
from bot.presenting.outbox import Whisper
from bot.runtime.undelivered import whisper_refused
from bot.runtime.writer import Writer
from bot.storage.outage import patiently
from bot.telegram.ephemeral import Ephemeral, EphemeralSender, Ignored

log = logging.getLogger(__name__)


class Whisperer:
    def __init__(self, bot: Bot, write: Writer) -> None:
        self._sender, self._write = EphemeralSender(bot), write
        self._lines: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()
        self._silent_until: dict[int, float] = {}

    async def send(self, wanted: Whisper) -> str | None:
        """Returns a toast that says what came in its place, if anything did. One receiver's go in order."""
        message = wanted.message
        async with self._lines.setdefault((message.chat_id, message.receiver), asyncio.Lock()):
            taken = await self._try(message)
        SENDS.labels("ephemeral" if taken else "ephemeral_refused").inc()
        if taken or message.cause is None:
            return None
        try:
            return await patiently(partial(self._write, partial(whisper_refused, wanted=wanted)))
        except Exception:
            log.exception("The fallback for an ephemeral message failed", extra={"chat_id": message.chat_id})
            return None

    async def _try(self, message: Ephemeral) -> bool:
        now = time.monotonic()
        if self._silent_until.get(message.chat_id, 0) > now:
            return False
        try:
            await self._sender.show(message)
        except Ignored:
            return False
        except TelegramRetryAfter as flood:
            waiting = {chat: until for chat, until in self._silent_until.items() if until > now}
            self._silent_until = waiting | {message.chat_id: time.monotonic() + flood.retry_after}
        except AiogramError as error:
            log.info("An ephemeral message was refused: %s", error, extra={"chat_id": message.chat_id})
        else:
            return True
        return False

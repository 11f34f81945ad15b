"""Sends ephemeral messages straight after the commit, and falls back when one cannot be shown."""

import asyncio
import logging
import time
from functools import partial
from weakref import WeakValueDictionary

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramRetryAfter

from bot.app.runtime.undelivered import ephemeral_refused
from bot.app.runtime.writer import Writer
from bot.campaign.scenes.live_scene import LiveScene
from bot.handlers.outbox import EphemeralMessage
from bot.handlers.presenter import Presenter
from bot.metrics import SENDS
from bot.storage.outage import patiently
from bot.telegram.ephemeral import Ephemeral, EphemeralClient, Ignored

log = logging.getLogger(__name__)


class EphemeralSender:
    def __init__(self, bot: Bot, write: Writer) -> None:
        self._client, self._write = EphemeralClient(bot), write
        self._lines: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()
        self._silent_until: dict[int, float] = {}

    async def send(self, wanted: EphemeralMessage) -> str | None:
        """Returns a toast that says what came in its place, if anything did. One receiver's go in order."""
        message = wanted.message
        async with self._lines.setdefault((message.chat_id, message.receiver), asyncio.Lock()):
            taken = await self._try(wanted)
        SENDS.labels("ephemeral" if taken else "ephemeral_refused").inc()
        if taken or message.cause is None:
            return None
        try:
            return await patiently(partial(self._write, partial(ephemeral_refused, wanted=wanted)))
        except Exception:
            log.exception("The fallback for an ephemeral message failed", extra={"chat_id": message.chat_id})
            return None

    async def _try(self, wanted: EphemeralMessage) -> bool:
        message, now = wanted.message, time.monotonic()
        if self._silent_until.get(message.chat_id, 0) > now:
            return False
        try:
            new_id = await self._client.show(message)
        except Ignored:
            return False
        except TelegramRetryAfter as flood:
            waiting = {chat: until for chat, until in self._silent_until.items() if until > now}
            self._silent_until = waiting | {message.chat_id: time.monotonic() + flood.retry_after}
        except AiogramError as error:
            log.info("An ephemeral message was refused: %s", error, extra={"chat_id": message.chat_id})
        else:
            if new_id and wanted.panel_of:
                await self._follow(wanted.panel_of, message, new_id)
            return True
        return False

    async def _follow(self, scene_id: int, panel: Ephemeral, message_id: int) -> None:
        """Only now is a new panel's id known, and so only now can it keep in step with play."""

        async def note(work: Presenter) -> None:
            live = await LiveScene.load(work, scene_id)
            if live and panel.receiver in live.scene.players:
                live.note_panel(panel.receiver, panel.chat_id, message_id)
                await live.save()

        try:
            await self._write(note)
        except Exception:
            log.warning("A new panel will not follow play until it is pressed", exc_info=True)

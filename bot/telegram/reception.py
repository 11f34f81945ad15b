"""Takes one update through one transaction. This is the bot's only error boundary."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from aiogram import Bot, Dispatcher
from aiogram.exceptions import TelegramAPIError
from aiogram.types import Update
from pydantic import ValidationError
from tortoise.exceptions import IntegrityError

from bot.handlers.dispatch import refuse
from bot.handlers.visit import Exchange, Toast
from bot.play.work import Work
from bot.play.writer import Writer
from bot.storage.models import UpdateRow
from bot.storage.transaction import is_outage
from bot.telegram.lookups import Admins, LookupNeeded
from bot.telegram.polling import RawUpdate
from engine.refusal import Refusal

log = logging.getLogger(__name__)

_LONGEST_BACKOFF = 10


class _AlreadyStored(Exception):
    pass


class Reception:
    def __init__(self, bot: Bot, username: str, dispatcher: Dispatcher, write: Writer) -> None:
        self._bot, self._username, self._dispatcher, self._write = bot, username, dispatcher, write
        self._admins = Admins()
        self._toasts: set[asyncio.Task[None]] = set()

    async def receive(self, raw: RawUpdate) -> None:
        """Returns only once the update is stored: a bug is recorded and passed, and an outage is waited out."""
        try:
            update = Update.model_validate(raw, context={"bot": self._bot})
        except ValidationError:
            log.warning("Update %s cannot be read, and is passed over", raw.get("update_id"))
            return
        exchange = Exchange(self._bot.id, self._username, self._admins)
        await self._store(update, exchange)
        if query := update.callback_query:
            task = asyncio.create_task(self._toast(query.id, exchange.toast))
            self._toasts.add(task)
            task.add_done_callback(self._toasts.discard)

    async def idle(self) -> None:
        await asyncio.gather(*self._toasts)

    async def _store(self, update: Update, exchange: Exchange) -> None:
        refusal: Refusal | None = None
        bugs = outages = 0
        while True:
            exchange.toast = Toast()
            try:
                return await self._write(partial(self._handle, update, exchange, refusal, bugs))
            except _AlreadyStored:
                return None
            except LookupNeeded as needed:
                try:
                    exchange.fetched[needed.key] = await needed.fetch(self._bot)
                except Exception as error:
                    log.warning("Telegram did not answer a look-up: %s", error)
                    refusal = Refusal("refused-telegram")
            except Exception as error:
                if isinstance(error, Refusal) and refusal is None:
                    refusal = error
                elif is_outage(error):
                    outages += 1
                    log.warning("Update %s waits for the database: %s", update.update_id, error)
                    await asyncio.sleep(min(_LONGEST_BACKOFF, 0.05 * 2 ** min(outages, 10)))
                else:
                    log.exception("Update %s failed", update.update_id)
                    refusal, bugs = Refusal("refused-bug"), bugs + 1
                    if bugs > 2:
                        return None

    async def _handle(self, update: Update, exchange: Exchange, refusal: Refusal | None, bugs: int, work: Work) -> None:
        try:
            await UpdateRow.create(id=update.update_id, at=work.now, failed=bugs > 0)
        except IntegrityError:
            raise _AlreadyStored from None
        if refusal is None:
            await self._dispatcher.feed_update(self._bot, update, work=work, exchange=exchange)
        elif bugs < 2:
            await refuse(update, work, exchange, refusal)

    async def _toast(self, query_id: str, toast: Toast) -> None:
        # A toast that comes too late fails, and the move stands all the same.
        with suppress(TelegramAPIError):
            await self._bot.answer_callback_query(query_id, toast.text or None, toast.alert or None, request_timeout=10)

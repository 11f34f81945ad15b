"""Updates by webhook, answered 200 only once they are stored. aiogram's own handler answers first."""

import asyncio
import hmac
import json
import logging
import time
from collections.abc import Awaitable, Callable

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest
from aiohttp import web

from bot.config import SetupError
from bot.telegram.updates import UPDATE_KINDS, RawUpdate

log = logging.getLogger(__name__)

ANSWER_WITHIN = 25
"""Seconds, after which Telegram is told to send the update again."""
_CHECK_EVERY = 20
_DEAF_FOR = 120


class Webhook:
    def __init__(self, bot: Bot, receive: Callable[[RawUpdate], Awaitable[None]], url: str, secret: str) -> None:
        self._bot, self._receive, self._url, self._secret = bot, receive, url, secret
        self._heard_at: float | None = None
        self._unfinished: set[asyncio.Future[None]] = set()

    def hears_players(self) -> bool:
        return self._heard_at is not None and time.monotonic() - self._heard_at < 3 * _CHECK_EVERY

    async def idle(self) -> None:
        while self._unfinished:
            await asyncio.wait(self._unfinished)

    async def abandon(self) -> None:
        """Nothing to do: a worker takes updates whether or not it leads."""

    async def register(self) -> None:
        try:
            await self._bot.set_webhook(self._url, secret_token=self._secret, allowed_updates=UPDATE_KINDS)
        except TelegramBadRequest as error:
            raise SetupError(f"Telegram does not accept WEBHOOK_URL: {error.message}") from None
        except AiogramError as error:
            log.warning("The webhook is not set yet, and will be tried again: %s", error)

    async def run(self) -> None:
        """Keeps asking whether Telegram gets through: behind a broken proxy, silence must not cost anyone a turn."""
        while True:
            try:
                await self.check()
            except (AiogramError, SetupError) as error:
                log.warning("The webhook cannot be checked: %s", error)
            await asyncio.sleep(_CHECK_EVERY)

    async def check(self) -> None:
        info = await self._bot.get_webhook_info()
        failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
        if info.url != self._url:
            await self.register()
            info = await self._bot.get_webhook_info()
        if info.url != self._url:
            log.warning("Telegram sends the updates elsewhere")
        elif info.pending_update_count and failed_at > time.time() - _DEAF_FOR:
            log.warning("Telegram cannot deliver to the webhook: %s", info.last_error_message)
        else:
            self._heard_at = time.monotonic()

    async def take(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (given.isascii() and hmac.compare_digest(given, self._secret)):
            raise web.HTTPUnauthorized(text="The secret token is missing or wrong.")
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            update = None
        if not (isinstance(update, dict) and type(update.get("update_id")) is int and abs(update["update_id"]) < 2**63):
            raise web.HTTPBadRequest(text="The body is not a Telegram update.")
        handling = asyncio.ensure_future(self._receive(update))
        self._unfinished.add(handling)
        handling.add_done_callback(self._unfinished.discard)
        try:
            await asyncio.wait_for(handling, ANSWER_WITHIN)
        except TimeoutError:
            raise web.HTTPServiceUnavailable(text="The update is not stored yet.") from None
        return web.Response()

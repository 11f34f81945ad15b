"""Hears the operator, and takes no player's update from Telegram.

Telegram can only be told that all updates below some id have arrived. So the doctor confirms its own while nobody
else's comes before them, and after that confirms nothing and reads the same queue again and again.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramConflictError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)

from bot.config import Settings, SetupError
from bot.telegram.session import call
from bot.telegram.updates import UPDATE_KINDS, RawUpdate

_MOST_SHOWN = 100
"""Telegram shows only so many of the unconfirmed."""
_ROOM_NEEDED = 25
_LONG_POLL = 10
_ASK_AGAIN_AFTER = 0.5
_TRIES_TO_PUT_BACK = 3
_CROWDED = (
    "Too many of the players' updates wait at Telegram, and the check could hear you only by discarding them. "
    "Run the bot until it has answered them, stop it, and try again."
)


class Listener:
    def __init__(self, bot: Bot, is_own: Callable[[RawUpdate], bool]) -> None:
        self._bot, self._is_own = bot, is_own
        self._own_by_id: dict[int, bool] = {}
        self._unread: deque[RawUpdate] = deque()
        self._offset: int | None = None

    async def hear(self) -> RawUpdate:
        """The next of the doctor's own updates. The caller limits the wait. Raises SetupError."""
        while not self._unread:
            try:
                await self._fetch(_LONG_POLL)
            except TelegramConflictError:
                raise SetupError("Another process takes this bot's updates. Stop it, and try again.") from None
            except TelegramRetryAfter as error:
                await asyncio.sleep(error.retry_after)
            except (TelegramNetworkError, TelegramServerError):
                pass
            if not self._unread:
                await asyncio.sleep(_ASK_AGAIN_AFTER)
        return self._unread.popleft()

    async def confirm(self) -> None:
        if self._offset is not None:
            with suppress(AiogramError, SetupError):
                await self._fetch(0)

    async def _fetch(self, wait: int) -> None:
        request = {"offset": self._offset, "timeout": wait, "allowed_updates": UPDATE_KINDS}
        updates = await call(self._bot, "getUpdates", wait + 15, **request)
        # Ids restart at random after a quiet week, so an old offset is never kept.
        self._offset, only_own = None, True
        for update in updates:
            if (number := update["update_id"]) not in self._own_by_id:
                self._own_by_id[number] = self._is_own(update)
                if self._own_by_id[number]:
                    self._unread.append(update)
            if only_own := only_own and self._own_by_id[number]:
                self._offset = number + 1
        if len(updates) >= _MOST_SHOWN and self._offset is None and not self._unread:
            raise SetupError(_CROWDED)


@asynccontextmanager
async def able_to_listen(bot: Bot, settings: Settings) -> AsyncIterator[None]:
    """Telegram gives no updates while a webhook is set, so it is taken down for the time. Raises SetupError."""
    info, hook = await bot.get_webhook_info(), settings.webhook()
    if info.pending_update_count > _MOST_SHOWN - _ROOM_NEEDED:
        raise SetupError(_CROWDED)
    if not info.url:
        yield
        return
    # Telegram tells neither a webhook's secret nor its certificate.
    if hook is None or hook[0] != info.url or info.has_custom_certificate:
        raise SetupError("A webhook is set that these settings could not put back, so it was left alone.")
    as_found = {
        "url": info.url,
        "secret_token": hook[1],
        "max_connections": info.max_connections,
        "allowed_updates": info.allowed_updates or [],
    }
    try:
        await bot.delete_webhook()
        yield
    finally:
        await _put_back(bot, as_found)


async def _put_back(bot: Bot, webhook: RawUpdate) -> None:
    for _ in range(_TRIES_TO_PUT_BACK):
        try:
            await call(bot, "setWebhook", 10, **webhook)
            return
        except AiogramError as error:
            await asyncio.sleep(error.retry_after if isinstance(error, TelegramRetryAfter) else _ASK_AGAIN_AFTER)
    raise SetupError("The webhook could not be put back. Start the bot, which sets it. Updates wait until then.")

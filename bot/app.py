"""Wires the bot together."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.clock import Clock
from bot.config import Settings
from bot.handlers.dispatch import build_dispatcher
from bot.play.ticker import Ticker
from bot.play.writer import Writer
from bot.storage.database import database
from bot.storage.models import TableRow
from bot.telegram.client import connected, publish_menus
from bot.telegram.courier import Courier
from bot.telegram.polling import Poller
from bot.telegram.reception import Reception
from engine.dice import Dice, LiveDice

log = logging.getLogger(__name__)

TICK_SECONDS = 5
STOP_SECONDS = 3


@dataclass
class App:
    write: Writer
    poller: Poller
    reception: Reception
    courier: Courier
    ticker: Ticker

    @property
    def dice(self) -> Dice:
        return self.write.dice

    @dice.setter
    def dice(self, dice: Dice) -> None:
        self.write.dice = dice

    async def idle(self) -> None:
        """Until every fetched update is handled, and what it caused is delivered."""
        async with self.poller.handling:
            await self.reception.idle()
        await self.courier.idle()

    async def skip(self, span: timedelta) -> None:
        """Lets time pass with the bot up."""
        self.write.clock.skip(span)
        await self.ticker.tick(awake=True)
        await self.idle()

    async def skip_to_night(self) -> None:
        """Until every table has had its next night."""
        if last := await TableRow.all().order_by("-night_at").first():
            await self.skip(timedelta(seconds=max(0, last.night_at - self.write.clock.now()) + 1))


@asynccontextmanager
async def running(settings: Settings, clock: Clock | None = None, dice: Dice | None = None) -> AsyncIterator[App]:
    """Enter and leave it in one task. Raises SetupError."""
    async with connected(settings) as bot, database(settings.database_url):
        write = Writer(clock or Clock(), dice or LiveDice())
        username = (await bot.me()).username or ""
        reception = Reception(bot, username, build_dispatcher(), write)
        courier, poller = Courier(bot, write, settings.send_pacing), Poller(bot, reception.receive)
        ticker = Ticker(write, poller.hears_players)
        write.on_posts = courier.wake
        await bot.delete_webhook()
        await publish_menus(bot)
        await courier.sweep()
        # An interval over due rows, because cron jobs skip or repeat at clock changes.
        scheduler = AsyncIOScheduler(timezone=UTC)
        scheduler.add_job(ticker.tick, "interval", seconds=TICK_SECONDS, misfire_grace_time=None, coalesce=True)
        await ticker.start()
        scheduler.start()
        polling = asyncio.create_task(poller.run())
        log.info("@%s is running", username)
        try:
            yield App(write, poller, reception, courier, ticker)
        finally:
            with suppress(TimeoutError):
                await asyncio.wait_for(poller.handling.acquire(), STOP_SECONDS)
            polling.cancel()
            await asyncio.gather(polling, return_exceptions=True)
            scheduler.pause()
            await ticker.stop()
            scheduler.shutdown(wait=False)
            await reception.idle()
            await courier.stop(STOP_SECONDS)

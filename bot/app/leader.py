"""What only one worker does at a time: sending, ticking, pruning, and polling or watching the webhook."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.app.runtime.schedule import IntervalTrigger, follow_the_clock, new_scheduler
from bot.app.runtime.sender import Sender
from bot.app.runtime.ticker import Ticker
from bot.clock import Clock
from bot.metrics import LEADER
from bot.storage.outage import patiently
from bot.storage.pruning import prune
from bot.storage.workers import Election
from bot.telegram.polling import Poller
from bot.telegram.webhook import Webhook

log = logging.getLogger(__name__)

TICK_SECONDS = 5
STOP_SECONDS = 3
_PRUNE_EVERY = timedelta(hours=12)
_FIRST_PRUNING_AFTER = timedelta(minutes=10)


class Leader:
    def __init__(
        self, election: Election, intake: Poller | Webhook, sender: Sender, ticker: Ticker, clock: Clock
    ) -> None:
        self._election, self._intake, self._sender, self._ticker = election, intake, sender, ticker
        self._clock = clock
        self.scheduler: AsyncIOScheduler | None = None
        self.settled = asyncio.Event()
        """Set once this worker has either taken up the duties or found that another has them."""

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            await _until_any(self._election.won, self._election.lost)
            if not self._election.won.is_set():
                self.settled.set()
                await self._election.won.wait()
            await self._serve_a_term()

    async def _serve_a_term(self) -> None:
        LEADER.set(1)
        log.info("This worker now sends the messages and keeps the time")
        self._sender.start()
        self.scheduler = scheduler = self._schedule()
        try:
            async with asyncio.TaskGroup() as group:
                duties = [self._take_up_duties(scheduler), follow_the_clock(scheduler, TICK_SECONDS)]
                tasks = [group.create_task(duty) for duty in duties]
                await self._election.lost.wait()
                for task in tasks:
                    task.cancel()
        finally:
            # A worker that has lost the lock must fall silent at once, as another may already be sending.
            grace = STOP_SECONDS if self._election.won.is_set() else 0
            scheduler.pause()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._intake.idle(), grace)
            await self._intake.abandon()
            await asyncio.gather(self._ticker.stop(), self._sender.stop(grace))
            scheduler.shutdown(wait=False)
            LEADER.set(0)

    async def _take_up_duties(self, scheduler: AsyncIOScheduler) -> None:
        await patiently(self._sender.sweep)
        await patiently(self._ticker.start)
        scheduler.resume()
        self.settled.set()
        await self._intake.run()

    def _schedule(self) -> AsyncIOScheduler:
        # Intervals over due rows, because cron jobs skip or repeat at clock changes.
        scheduler = new_scheduler()
        for chore in (self._ticker.tick, self._sender.sweep):
            scheduler.add_job(_if_possible, IntervalTrigger(seconds=TICK_SECONDS, timezone=UTC), [chore])
        scheduler.add_job(
            _if_possible,
            IntervalTrigger(seconds=_PRUNE_EVERY.total_seconds(), timezone=UTC),
            [lambda: prune(self._clock.now())],
            next_run_time=datetime.now(UTC) + _FIRST_PRUNING_AFTER,
        )
        scheduler.start(paused=True)
        return scheduler


async def _if_possible(chore: Callable[[], Awaitable[None]]) -> None:
    # The scheduler's shutdown cancels it, and would log that as a failure.
    with suppress(asyncio.CancelledError):
        await patiently(chore)


async def _until_any(*events: asyncio.Event) -> None:
    async with asyncio.TaskGroup() as group:
        waits = [group.create_task(event.wait()) for event in events]
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        for wait in waits:
            wait.cancel()

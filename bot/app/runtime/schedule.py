"""APScheduler, set up so that no jump of the clock stalls or stops it."""

import asyncio
from datetime import UTC, datetime
from typing import NoReturn

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers import interval


class IntervalTrigger(interval.IntervalTrigger):  # type: ignore[misc]
    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        """The stock one counts from the previous run, and so lists every run that a jump ahead has missed."""
        following: datetime = now + self.interval
        return following


def new_scheduler() -> AsyncIOScheduler:
    # By default a late run is dropped.
    return AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})


async def follow_the_clock(scheduler: AsyncIOScheduler, every: float) -> NoReturn:
    """After a jump back each job would wait for the time that it has seen already. This sleep ignores the clock."""
    while True:
        await asyncio.sleep(every)
        for job in scheduler.get_jobs():
            if job.next_run_time > datetime.now(UTC) + job.trigger.interval:
                job.modify(next_run_time=datetime.now(UTC))

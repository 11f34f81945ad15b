"""Transactions that cannot be cut in half.

SQLite has one writer, and each commit waits for the disk. So work that queues up there runs in order under savepoints,
and shares one commit. Nobody hears of an outcome before that commit, not even of a refusal, which may rest on what the
others wrote.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tortoise.transactions import in_transaction

from bot.storage.outage import is_outage
from bot.storage.statements import back_to_savepoint, savepoint

log = logging.getLogger(__name__)

T = TypeVar("T")

_SHARED_FOR = 0.05
"""Seconds after which a transaction takes in no more work."""
_REPLIES_FIRST = 0.001
"""Seconds in which those who have just been served can reply."""
_APART_FOR = 10
"""Seconds after a shared one has failed in which none is shared, so that whatever broke it fails alone."""


class CutShort(Exception):
    """Work was stopped at an arbitrary point, perhaps with a lock in hand, so its transaction cannot go on."""


@dataclass
class _Job(Generic[T]):
    body: Callable[[], Awaitable[T]]
    committed: Callable[[], None]
    outcome: asyncio.Future[T]

    def succeed(self, result: T) -> None:
        try:
            self.committed()
        except Exception as error:
            self.fail(error)
        if not self.outcome.done():
            self.outcome.set_result(result)

    def fail(self, error: Exception) -> None:
        if not self.outcome.cancelled():
            self.outcome.set_exception(error)
        elif not is_outage(error):  # Work that met an outage is still due, and is taken up again.
            log.error("A transaction failed after its caller was cancelled", exc_info=error)


@dataclass(frozen=True)
class _TakenBack:
    error: Exception


class _Transactions:
    def __init__(self, one_writer: bool) -> None:
        self._one_writer = one_writer
        self._queue: deque[_Job[Any]] = deque()
        self._apart_until = 0.0
        self.under_way: set[asyncio.Task[None]] = set()

    def add(self, job: _Job[Any]) -> None:
        queue = self._queue if self._one_writer else deque()
        queue.append(job)
        if not (self._one_writer and self.under_way):
            self.under_way.add(asyncio.create_task(self._work_through(queue)))

    async def _work_through(self, queue: deque[_Job[Any]]) -> None:
        try:
            await self._commit_some(queue)
            while queue:
                await asyncio.sleep(_REPLIES_FIRST)
                await self._commit_some(queue)
        finally:
            self.under_way.discard(asyncio.current_task())
            while queue:  # The loop is closing.
                queue.pop().outcome.cancel()

    async def _commit_some(self, queue: deque[_Job[Any]]) -> None:
        jobs = [queue.popleft()]
        try:
            async with in_transaction():
                began = time.monotonic()
                outcomes = [await jobs[0].body()]
                while queue and self._apart_until < time.monotonic() < began + _SHARED_FOR:
                    jobs.append(queue.popleft())
                    outcomes.append(await _under_savepoint(jobs[-1]))
        except Exception as error:
            self._fail_all(jobs, error)
        else:
            for job, outcome in zip(jobs, outcomes, strict=True):
                if isinstance(outcome, _TakenBack):
                    job.fail(outcome.error)
                else:
                    job.succeed(outcome)
        finally:
            for job in jobs:
                job.outcome.cancel()  # Only a closing loop leaves one open.

    def _fail_all(self, jobs: list[_Job[Any]], error: Exception) -> None:
        if len(jobs) == 1 or isinstance(error, CutShort):
            *jobs, culprit = jobs
            culprit.fail(error)
        for job in jobs:
            self._apart_until = time.monotonic() + _APART_FOR
            # As an outage it costs nobody a move: each is tried again.
            job.fail(OSError(f"a shared transaction failed: {error!r}"))


_transactions: ContextVar[_Transactions] = ContextVar("transactions")


@asynccontextmanager
async def transactions(one_writer: bool = False) -> AsyncIterator[None]:
    """On leaving, waits for those whose callers were cancelled, so that the database is not closed under them."""
    token = _transactions.set(own := _Transactions(one_writer))
    try:
        yield
    finally:
        await asyncio.gather(*own.under_way, return_exceptions=True)
        _transactions.reset(token)


async def atomically(body: Callable[[], Awaitable[T]], committed: Callable[[], None] = lambda: None) -> T:
    """Runs to its end, `committed` included, even if the caller is cancelled.

    `body` must start no task: one would inherit the transaction after its end. `committed` may.
    """
    outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
    _transactions.get().add(_Job(body, committed, outcome))
    return await outcome


async def _under_savepoint(job: _Job[T]) -> T | _TakenBack:
    await savepoint()
    try:
        return await job.body()
    except Exception as error:
        # After an outage SQLite may have rolled back the whole transaction.
        if is_outage(error) or isinstance(error, CutShort):
            raise
        await back_to_savepoint()
        return _TakenBack(error)

"""Finds the one job that hangs or kills the process, so that it can be set aside and everyone else play on.

A job is blamed only for what happens while it has the processor, never while it waits for Telegram or the database.
"""

import asyncio
import signal
import threading
import time
import types
from collections.abc import Coroutine, Generator, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from bot.app.runtime.crash_log import CrashLog
from bot.storage.transaction import CutShort

T = TypeVar("T")

MOST_FAILURES = 2
BUSY_SECONDS = 4.0
"""Twenty times the dearest press."""
STUCK_SECONDS = 90.0
"""Longer than any wait for the database, which ends by itself in a minute."""
SETTLED_AFTER = 3.0
"""Seconds. A suspect runs again only in a process that has lived this long, so a crash loop cannot blame it twice."""
_LOOK_EVERY = 0.25


class Hung(CutShort):
    """The job was stopped, and counts as failed."""


class _Interrupted(BaseException):
    """Raised in the middle of a job, whose own `except Exception` must not catch it."""


class Watchdog:
    def __init__(self, crashes: CrashLog | None = None) -> None:
        self._crashes, self._born = crashes or CrashLog(), time.monotonic()
        self._busy_for: dict[str, float] = {}
        self._running = ""

    @contextmanager
    def armed(self) -> Iterator[None]:
        """Windows has no alarm signal, so there a busy job is found only by a restart."""
        with ExitStack() as stack:
            if hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread():
                stack.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, self._look))
                stack.callback(signal.setitimer, signal.ITIMER_REAL, 0)
                signal.setitimer(signal.ITIMER_REAL, _LOOK_EVERY, _LOOK_EVERY)
            yield

    async def failures(self, job: str) -> int:
        """Call it before each try. For a suspect it waits until the process has settled."""
        if 0 < (failures := self._crashes.failures(job)) < MOST_FAILURES:
            await asyncio.sleep(self._born + SETTLED_AFTER - time.monotonic())
        return failures

    def clear(self, job: str) -> None:
        self._crashes.clear(job)

    async def watch(self, job: str, work: Coroutine[Any, Any, T]) -> T:
        """Raises Hung."""
        self._busy_for[job] = 0
        stuck = asyncio.timeout(STUCK_SECONDS)
        try:
            async with stuck:
                return await self._step_by_step(job, work)
        except (_Interrupted, TimeoutError) as error:
            if isinstance(error, TimeoutError) and not stuck.expired():
                raise
            self._crashes.note_failure(job)
            raise Hung(job) from error
        finally:
            self._busy_for.pop(job, None)

    @types.coroutine
    def _step_by_step(self, job: str, work: Coroutine[Any, Any, T]) -> Generator[Any, None, T]:
        """`await work`, with the job's name in the crash log from each resumption to the next wait."""
        thrown: BaseException | None = None
        while True:
            try:
                self._crashes.note_running(job)
                self._running = job
                awaited = work.throw(thrown) if thrown else work.send(None)
            except StopIteration as finished:
                result: T = finished.value
                return result
            finally:
                self._running = ""
                self._crashes.note_running("")
            try:
                thrown = yield awaited
            except BaseException as error:  # A cancellation, which is the job's to handle.
                thrown = error

    def _look(self, *_: object) -> None:
        """Looks are counted, not seconds, so a process that was frozen or swapped out blames nobody."""
        if (job := self._running) in self._busy_for:
            self._busy_for[job] += _LOOK_EVERY
            if self._busy_for[job] >= BUSY_SECONDS:
                raise _Interrupted

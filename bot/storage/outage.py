"""Tells a database that is unavailable, which is waited for, from a bug, which waiting would never cure."""

import asyncio
import itertools
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

import asyncpg
from tortoise.exceptions import BaseORMException, DBConnectionError

log = logging.getLogger(__name__)

T = TypeVar("T")

_LONGEST_WAIT = 2
_ALARM_AFTER = 7
"""Seconds for which one piece of work has kept failing."""
_DAMAGE_REMEMBERED = 300
"""Seconds. A webhook gives up the update that met a damaged page, and Telegram brings it again only later."""
_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PROTOCOL,
}
_POSTGRES_OUTAGES = (
    DBConnectionError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.PostgresSystemError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.LockNotAvailableError,
    asyncpg.InternalClientError,  # What a connection that the server has just ended raises.
)


def is_outage(error: BaseException) -> bool:
    """Whether the same work may succeed later."""
    if isinstance(error, BaseORMException) and error.args and isinstance(error.args[0], Exception):
        # Tortoise gives a full disk and a syntax error the same class.
        return is_outage(error.args[0])
    if is_damage(error):
        return True
    if isinstance(error, sqlite3.Error):
        return (getattr(error, "sqlite_errorcode", 0) & 0xFF) in _SQLITE_OUTAGES
    if isinstance(error, asyncpg.InterfaceError):
        # The same class serves for a misused driver.
        return any(word in str(error) for word in ("closed", "closing", "released"))
    if isinstance(error, OSError):
        return error.filename is None
    return isinstance(error, _POSTGRES_OUTAGES)


def is_damage(error: BaseException) -> bool:
    """Whether what is stored is corrupt. Moves wait for that too, as they would be lost otherwise."""
    if isinstance(error, BaseORMException) and error.args and isinstance(error.args[0], Exception):
        return is_damage(error.args[0])
    if isinstance(error, sqlite3.Error):
        return (getattr(error, "sqlite_errorcode", 0) & 0xFF) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, asyncpg.DataCorruptedError | asyncpg.IndexCorruptedError)


def backoff(failures: int, longest: float) -> float:
    """Seconds to wait after so many failures in a row."""
    return min(longest, 0.05 * float(2 ** min(failures, 12)))


class _Watch:
    """Tells of an outage once, however much work waits for it."""

    def __init__(self) -> None:
        self._failing_since: dict[object, float] = {}
        self._stuck: dict[object, Exception] = {}
        self._damaged_until = 0.0

    def alarmed(self) -> bool:
        return bool(self._stuck) or time.monotonic() < self._damaged_until

    def failed(self, work: object, error: Exception) -> None:
        if not self._failing_since and not self.alarmed():
            log.warning("The database is unavailable, and is waited for: %r", error)
        waited = time.monotonic() - self._failing_since.setdefault(work, time.monotonic())
        if waited < _ALARM_AFTER and not is_damage(error):
            return
        if not self.alarmed():
            if is_damage(error):
                advice = "It is damaged: stop the bot and run `turnkeeper doctor`, which says how to restore it."
            else:
                advice = "Check its disk's free space, its permissions and its server. Play will go on by itself."
            log.error("The database keeps failing, and moves wait: %r. %s", error, advice)
        self._stuck[work] = error

    def ended(self, work: object, given_up: bool) -> None:
        self._failing_since.pop(work, None)
        if (error := self._stuck.pop(work, None)) is None:
            return
        if given_up and is_damage(error):
            self._damaged_until = time.monotonic() + _DAMAGE_REMEMBERED
        elif not given_up and not self.alarmed():
            log.info("The database works again")


_watch: ContextVar[_Watch] = ContextVar("outages")


@contextmanager
def watching_for_outages() -> Iterator[None]:
    """For this task and those that it starts."""
    token = _watch.set(_Watch())
    try:
        yield
    finally:
        _watch.reset(token)


def keeps_failing() -> bool:
    """Whether some work has met damage, or has waited for the database for longer than a blip."""
    watch = _watch.get(None)
    return watch is not None and watch.alarmed()


async def patiently(attempt: Callable[[], Awaitable[T]]) -> T:
    """Tries again for as long as the database is unavailable."""
    watch, work, failures, given_up = _watch.get(None) or _Watch(), object(), itertools.count(1), False
    try:
        while True:
            try:
                return await attempt()
            except Exception as error:
                if not is_outage(error):
                    raise
                watch.failed(work, error)
                await asyncio.sleep(backoff(next(failures), _LONGEST_WAIT))
    except asyncio.CancelledError:
        given_up = True
        raise
    finally:
        watch.ended(work, given_up)

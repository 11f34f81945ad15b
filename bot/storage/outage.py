"""Tells a database that is unavailable, which is waited for, from a bug, which waiting would never cure."""

import asyncio
import itertools
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from typing import TypeVar

import asyncpg
from tortoise.exceptions import BaseORMException, DBConnectionError

log = logging.getLogger(__name__)

T = TypeVar("T")

_LONGEST_WAIT = 2
_SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CORRUPT,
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
    if isinstance(error, sqlite3.Error):
        return (getattr(error, "sqlite_errorcode", 0) & 0xFF) in _SQLITE_OUTAGES
    if isinstance(error, asyncpg.InterfaceError):
        # The same class serves for a misused driver.
        return any(word in str(error) for word in ("closed", "closing", "released"))
    if isinstance(error, OSError):
        return error.filename is None
    return isinstance(error, _POSTGRES_OUTAGES)


def backoff(failures: int, longest: float) -> float:
    """Seconds to wait after so many failures in a row."""
    return min(longest, 0.05 * float(2 ** min(failures, 12)))


async def patiently(attempt: Callable[[], Awaitable[T]]) -> T:
    """Tries again for as long as the database is unavailable."""
    failures = itertools.count(1)
    while True:
        try:
            return await attempt()
        except Exception as error:
            if not is_outage(error):
                raise
            count = next(failures)
            if count.bit_count() == 1:  # Ever more rarely, or a long outage would flood the log.
                log.warning("The database is unavailable, and is waited for: %r", error)
            await asyncio.sleep(backoff(count, _LONGEST_WAIT))

"""Transactions that cannot be cut in half."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from typing import TypeVar

import asyncpg
from tortoise.exceptions import DBConnectionError, OperationalError, TransactionManagementError
from tortoise.transactions import in_transaction

T = TypeVar("T")

_OUTAGES = (
    DBConnectionError,
    TransactionManagementError,
    sqlite3.OperationalError,
    asyncpg.InterfaceError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    OSError,
)


def is_outage(error: BaseException) -> bool:
    """Whether the same work may succeed later, unlike a bug."""
    # Tortoise derives its errors for a missing row or a broken constraint from OperationalError.
    return type(error) is OperationalError or isinstance(error, _OUTAGES)


async def atomically(body: Callable[[], Awaitable[T]]) -> T:
    """Shielded, because a task cancelled as it enters a transaction hangs all later database access.

    `body` must start no task: one would inherit the transaction after its end.
    """

    async def whole() -> T:
        async with in_transaction():
            return await body()

    return await asyncio.shield(whole())

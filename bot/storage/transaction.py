"""Transactions that cannot be cut in half."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from tortoise.transactions import in_transaction

from bot.storage.outage import is_outage

log = logging.getLogger(__name__)

T = TypeVar("T")

_under_way: ContextVar[set[asyncio.Task[Any]]] = ContextVar("transactions")


@asynccontextmanager
async def transactions() -> AsyncIterator[None]:
    """On leaving, waits for those whose callers were cancelled, so that the database is not closed under them."""
    under_way: set[asyncio.Task[Any]] = set()
    token = _under_way.set(under_way)
    try:
        yield
    finally:
        await asyncio.gather(*under_way, return_exceptions=True)
        _under_way.reset(token)


async def atomically(body: Callable[[], Awaitable[T]], committed: Callable[[], None] = lambda: None) -> T:
    """Runs to its end, `committed` included, even if the caller is cancelled.

    `body` must start no task: one would inherit the transaction after its end. `committed` may.
    """

    async def whole() -> T:
        async with in_transaction():
            result = await body()
        committed()
        return result

    task, under_way = asyncio.create_task(whole()), _under_way.get()
    under_way.add(task)
    task.add_done_callback(under_way.discard)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        task.add_done_callback(_report_unless_outage)
        raise


def _report_unless_outage(task: asyncio.Task[T]) -> None:
    """Nobody waits for it any more. Work that met an outage is still due, and is taken up again."""
    if not task.cancelled() and (error := task.exception()) and not is_outage(error):
        log.error("A transaction failed after its caller was cancelled", exc_info=error)

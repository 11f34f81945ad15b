"""Tortoise's PostgreSQL backend, reading its address as libpq does and never losing a pooled connection."""

from typing import Any

import asyncpg
from tortoise.backends.asyncpg.client import AsyncpgDBClient, TransactionWrapper
from tortoise.backends.base.client import TransactionalDBClient, TransactionContext, TransactionContextPooled

CONNECT_SECONDS = 5
_POOL_SIZE = 10
_QUERY_SECONDS = 60
# A worker that freezes in a transaction would otherwise hold its table's lock for ever.
_SERVER_SETTINGS = {"application_name": "turnkeeper", "idle_in_transaction_session_timeout": "30s"}


class _Transaction(TransactionContextPooled):
    async def __aenter__(self) -> TransactionalDBClient:
        try:
            return await super().__aenter__()
        except BaseException:
            # The stock one keeps the connection when BEGIN fails.
            if self.client._connection is not None:
                await self.client._parent._pool.release(self.client._connection)
            raise


class Client(AsyncpgDBClient):
    async def create_pool(self, **kwargs: Any) -> asyncpg.Pool:
        return await asyncpg.create_pool(
            kwargs["dsn"],
            min_size=1,
            max_size=_POOL_SIZE,
            timeout=CONNECT_SECONDS,
            command_timeout=_QUERY_SECONDS,
            server_settings=_SERVER_SETTINGS,
        )

    def _in_transaction(self) -> TransactionContext:
        return _Transaction(TransactionWrapper(self), self._pool_init_lock)


client_class = Client

"""Tortoise's SQLite backend, with transactions that survive a failing disk.

In the stock one a failure to connect or to BEGIN keeps the connection's lock for ever, and a transaction whose COMMIT
failed stays open until the next one begins, which commits it.
"""

import sqlite3
from collections.abc import Sequence
from typing import Any

import aiosqlite
from tortoise.backends.base.client import ConnectionWrapper, TransactionalDBClient, TransactionContext
from tortoise.backends.sqlite.client import (
    SqliteClient,
    SqliteTransactionContext,
    SqliteTransactionWrapper,
    translate_exceptions,
)
from tortoise.connection import get_connections

from engine.model import expect


class _Transaction(SqliteTransactionContext):
    async def __aenter__(self) -> TransactionalDBClient:
        client: SqliteTransactionWrapper = self.connection
        await self._trxlock.acquire()
        try:
            await self.ensure_connection()
            await self._drop_unfinished()
            # The write lock is taken here or refused at once, so no later statement can wait for it.
            expect(Client, client._parent).direct.execute("BEGIN IMMEDIATE")
        except BaseException:
            self._trxlock.release()
            raise
        self.token = get_connections().set(self.connection_name, client)
        return client

    async def __aexit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> None:
        try:
            if exc_type is None and not self.connection._finalized:
                await self.connection.commit()
        finally:
            try:
                await self._drop_unfinished()
            finally:
                get_connections().reset(self.token)
                self._trxlock.release()

    async def _drop_unfinished(self) -> None:
        if self.connection._connection.in_transaction:
            await self.connection._connection.rollback()


class _InTransaction(SqliteTransactionWrapper):
    async def execute_script(self, query: str) -> None:
        """Takes one statement. As a script, it would commit the transaction."""
        await self.execute_query(query)


class _Query(ConnectionWrapper[Any]):
    async def ensure_connection(self) -> None:
        try:
            await super().ensure_connection()
        except BaseException:
            self._lock.release()
            raise


class Client(SqliteClient):
    direct: sqlite3.Connection
    """The connection that aiosqlite's thread uses too."""

    async def create_connection(self, with_db: bool) -> None:
        if self._connection:
            return

        def connect() -> sqlite3.Connection:
            self.direct = sqlite3.connect(self.filename, timeout=0, isolation_level=None, check_same_thread=False)
            return self.direct

        self._connection = await aiosqlite.Connection(connect, iter_chunk_size=64)
        try:
            self._connection.row_factory = sqlite3.Row
            for pragma, value in self.pragmas.items():
                await self._connection.execute_fetchall(f"PRAGMA {pragma}={value}")
        except BaseException:
            await self.close()  # Or it would be used without its pragmas.
            raise

    def acquire_connection(self) -> ConnectionWrapper[Any]:
        return _Query(self._lock, self)

    def _in_transaction(self) -> TransactionContext:
        return _Transaction(_InTransaction(self), self._lock)


@translate_exceptions
async def run_by_key(client: SqliteClient, statement: str, values: Sequence[Any]) -> tuple[int, Any]:
    """On the event loop, as the trip to aiosqlite's thread costs several times such a statement.

    A write outside a transaction makes that trip, like every commit, because it waits for the disk.
    """
    in_transaction = isinstance(client, SqliteTransactionWrapper)
    if not in_transaction and not statement.startswith("SELECT"):
        result: tuple[int, Any] = await client.execute_query(statement, list(values))
        return result
    async with client.acquire_connection():
        owner: object = client
        while isinstance(owner, SqliteTransactionWrapper):
            owner = owner._parent
        cursor = expect(Client, owner).direct.execute(statement, values)
        return cursor.rowcount, cursor.fetchall()


client_class = Client

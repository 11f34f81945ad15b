"""Tortoise's SQLite backend, with transactions that survive a failing disk.

In the stock one a failure to connect or to BEGIN keeps the connection's lock for ever, and a transaction whose COMMIT
failed stays open until the next one begins, which commits it.

A write outside a transaction is not waited for, so it may only note what can be done again, such as a delivery.
"""

import sqlite3
from functools import cached_property, partial
from typing import Any

import aiosqlite
from tortoise.backends.base.client import ConnectionWrapper, TransactionalDBClient, TransactionContext
from tortoise.backends.sqlite.client import SqliteClient, SqliteTransactionContext, SqliteTransactionWrapper
from tortoise.connection import get_connection, get_connections

from bot.storage.write_log import WriteLog
from engine.model import expect


class _Transaction(SqliteTransactionContext):
    async def __aenter__(self) -> TransactionalDBClient:
        client: SqliteTransactionWrapper = self.connection
        await self._trxlock.acquire()
        try:
            await self.ensure_connection()
            await self._drop_unfinished()
            await client._connection.execute("BEGIN")
        except BaseException:
            self._trxlock.release()
            raise
        self.token = get_connections().set(self.connection_name, client)
        return client

    async def __aexit__(self, exc_type: Any, exc_val: Any, exc_tb: Any) -> None:
        write_log = expect(Client, self.connection._parent).write_log
        try:
            if exc_type is None and not self.connection._finalized:
                await self.connection.commit()
                write_log.note_commit()
        finally:
            try:
                await self._drop_unfinished()
            finally:
                get_connections().reset(self.token)
                self._trxlock.release()
        # After a rollback too: its caller may act on what it read, as when an update is found to be stored already.
        await write_log.on_disk()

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


class _Connection(aiosqlite.Connection):
    async def _execute(self, fn: Any, *args: Any, **kwargs: Any) -> Any:
        """Not in aiosqlite's thread: the trip costs many times a small statement, and `WriteLog` waits for the disk."""
        return fn(*args, **kwargs)


class Client(SqliteClient):
    @cached_property
    def write_log(self) -> WriteLog:
        return WriteLog(self.filename)

    async def create_connection(self, with_db: bool) -> None:
        if self._connection:
            return
        # It is opened in aiosqlite's thread, and used in this one.
        connect = partial(sqlite3.connect, self.filename, isolation_level=None, check_same_thread=False)
        self._connection = await _Connection(connect, iter_chunk_size=64)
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


async def on_disk() -> None:
    """Returns once all that can be read would survive a power cut. On PostgreSQL nothing is read before that."""
    if isinstance(client := get_connection("default"), Client):
        await client.write_log.on_disk()


client_class = Client

"""Tortoise's SQLite backend, with transactions that survive a failing disk.

In the stock one a failure to connect or to BEGIN keeps the connection's lock for ever, and a transaction whose COMMIT
failed stays open until the next one begins, which commits it.
"""

import sqlite3
from functools import partial
from typing import Any

import aiosqlite
from tortoise.backends.base.client import ConnectionWrapper, TransactionalDBClient, TransactionContext
from tortoise.backends.sqlite.client import SqliteClient, SqliteTransactionContext, SqliteTransactionWrapper
from tortoise.connection import get_connections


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


class _Connection(aiosqlite.Connection):
    """Only what waits for the disk goes to the worker thread: the trip costs many times a small statement."""

    _thread_busy = False
    """Stays true after a cancelled call, which the thread may still be running. Nothing may overtake that."""

    async def _execute(self, fn: Any, *args: Any, **kwargs: Any) -> Any:
        statement = args[0] if args and isinstance(args[0], str) else ""
        quick = statement and (self._conn.in_transaction or statement.startswith(("SELECT", "BEGIN")))
        if quick and not self._thread_busy:
            return fn(*args, **kwargs)
        if statement.startswith(("UPDATE", "DELETE")) and not self._thread_busy:
            # Outside a transaction these only note what is done, such as a delivery. If a power cut loses the note
            # the thing is done again, so it is not worth a wait for the disk.
            self._conn.execute("PRAGMA synchronous=NORMAL")
            try:
                return fn(*args, **kwargs)
            finally:
                self._conn.execute("PRAGMA synchronous=FULL")
        self._thread_busy = True
        result = await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
        self._thread_busy = False
        return result


class Client(SqliteClient):
    async def create_connection(self, with_db: bool) -> None:
        if self._connection:
            return
        # The client's lock lets one thread at a time use it.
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


client_class = Client

"""Tortoise's SQLite backend, with transactions that survive a failing disk.

In the stock one a failure to connect or to BEGIN keeps the connection's lock for ever, and a transaction whose COMMIT
failed stays open until the next one begins, which commits it.
"""

from typing import Any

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
            # The write lock is taken or refused here, before any work is done.
            await client._connection.execute_fetchall("BEGIN IMMEDIATE")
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
    async def create_connection(self, with_db: bool) -> None:
        try:
            await super().create_connection(with_db)
        except BaseException:
            await self.close()  # Or it would be used without its pragmas.
            raise

    def acquire_connection(self) -> ConnectionWrapper[Any]:
        return _Query(self._lock, self)

    def _in_transaction(self) -> TransactionContext:
        return _Transaction(_InTransaction(self), self._lock)


client_class = Client

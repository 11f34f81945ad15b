"""Opening the database that DATABASE_URL names."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from pathlib import Path
from typing import Any

import asyncpg
from tortoise import Tortoise
from tortoise.connection import get_connection
from tortoise.context import TortoiseContext
from tortoise.exceptions import BaseORMException
from tortoise.migrations.executor import MigrationExecutor
from tortoise.transactions import in_transaction

from bot.config import SetupError
from bot.storage.files import URL_FORMS, copy_database, sole_use, sqlite_path, stamped
from bot.storage.integrity import ensure_intact
from bot.storage.outage import watching_for_outages
from bot.storage.transaction import transactions
from bot.storage.workers import migrating_alone

log = logging.getLogger(__name__)

CANNOT_OPEN = (OSError, ValueError, sqlite3.Error, BaseORMException, asyncpg.PostgresError, asyncpg.InterfaceError)


def tortoise_config(url: str) -> dict[str, Any]:
    if path := sqlite_path(url):
        # A log that keeps its size is cheaper to sync than one that is cut back and grows again.
        # On macOS only a full fsync survives a power cut.
        # With no timeout a locked file is an outage, which is waited out without holding the connection.
        pragmas = {"busy_timeout": 0, "journal_size_limit": 2**24, "synchronous": "FULL", "fullfsync": "ON"}
        connection = {"engine": "bot.storage.sqlite", "credentials": {"file_path": str(path), **pragmas}}
    else:
        connection = {"engine": "bot.storage.postgres", "credentials": {"dsn": url}}
    app = {"models": ["bot.storage.models", "bot.storage.rolls"], "migrations": "bot.storage.migrations"}
    return {"connections": {"default": connection}, "apps": {"turnkeeper": app}}


@asynccontextmanager
async def database(url: str) -> AsyncIterator[None]:
    """Migrated, and open for this task and those that it starts."""
    config, path = tortoise_config(url), sqlite_path(url)
    async with AsyncExitStack() as stack:
        try:
            if path:
                stack.enter_context(sole_use(path))
                if not path.exists():
                    path.touch(mode=0o600)  # SQLite gives its log the same rights.
                await asyncio.to_thread(ensure_intact, path)
            await stack.enter_async_context(TortoiseContext())
            await Tortoise.init(config=config)
            async with nullcontext() if path else migrating_alone(url):
                await _migrate(config["apps"], path)
        except CANNOT_OPEN as error:
            raise cannot_open(error) from None
        stack.enter_context(watching_for_outages())
        async with transactions(one_writer=bool(path)):
            yield


def cannot_open(error: Exception) -> SetupError:
    # The complaint about a malformed address may quote the password.
    why = "its address cannot be read" if isinstance(error, ValueError) else str(error) or type(error).__name__
    return SetupError(f"The database in DATABASE_URL cannot be opened: {why}. {URL_FORMS}")


async def _migrate(apps: dict[str, Any], path: Path | None) -> None:
    planner = MigrationExecutor(get_connection("default"), apps)
    if not (plan := await planner.plan()):
        return
    if path and not plan[0].migration.name.startswith("0001"):
        copy_database(path, copy := stamped(path, "before-migration"))
        log.info("The database is about to be migrated, and was copied to %s", copy)
    # This only makes the table of records. Looking for it in vain would abort a PostgreSQL transaction.
    await planner.migrate(fake=True, dry_run=True)
    # Tortoise notes a migration only after committing it, so a crash in between would fail every later start.
    async with in_transaction() as client:
        await MigrationExecutor(client, apps).migrate()

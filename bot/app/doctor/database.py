"""Checks the database by reading it: nothing is made, migrated or written."""

import asyncio
import os
import pkgutil
import shutil
import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path

import asyncpg

from bot.app.doctor.report import Report
from bot.config import SetupError
from bot.storage import migrations
from bot.storage.database import CANNOT_OPEN, cannot_open
from bot.storage.files import LEAST_FREE_MIB, sole_use, sqlite_path
from bot.storage.integrity import ensure_intact, look_into
from bot.storage.outage import is_damage
from bot.storage.postgres import CONNECT_SECONDS
from bot.storage.workers import COUNT_WORKERS

_CHECK = "Database"
_QUERY_SECONDS = 120
_APPLIED = "SELECT name FROM tortoise_migrations WHERE app = 'turnkeeper'"
_TABLES = "SELECT quote_ident(tablename) FROM pg_tables WHERE schemaname = current_schema()"


async def check_database(report: Report, url: str) -> None:
    try:
        path = sqlite_path(url)
        report.ok(_CHECK, await asyncio.to_thread(_sqlite_state, path) if path else await _postgres_state(url))
    except SetupError as error:
        report.fail(_CHECK, str(error))
    except CANNOT_OPEN as error:
        advice = f"It is damaged ({error}). Stop the bot, and restore a backup: see docs/operations.md."
        report.fail(_CHECK, advice if is_damage(error) else str(cannot_open(error)))


@asynccontextmanager
async def bot_stopped(url: str) -> AsyncIterator[None]:
    """Raises SetupError if a bot uses this database. On SQLite it also keeps one from starting."""
    running = SetupError("The bot is running, and Telegram gives its updates to one listener only. Stop it first.")
    async with AsyncExitStack() as stack:
        # A database that cannot be opened has been reported, and tells nothing more.
        with suppress(*CANNOT_OPEN):
            if (path := sqlite_path(url)) is None:
                async with _reading(url) as connection:
                    if await connection.fetchval(COUNT_WORKERS):
                        raise running
            elif Path(f"{path}.lock").exists():  # noqa: ASYNC240
                try:
                    stack.enter_context(sole_use(path))
                except SetupError:
                    raise running from None
        yield


def _sqlite_state(path: Path) -> str:
    folder = next(parent for parent in path.parents if parent.exists())
    if path.is_dir() or not folder.is_dir():
        raise SetupError(f"{path} cannot be a database file. Check DATABASE_URL.")
    for needed in (folder, path, Path(f"{path}-wal")):
        if needed.exists() and not os.access(needed, os.R_OK | os.W_OK):
            raise SetupError(f"This user cannot write to {needed}. Change its owner or permissions, or DATABASE_URL.")
    if (free := shutil.disk_usage(folder).free // 2**20) < LEAST_FREE_MIB:
        raise SetupError(f"The disk of {path} has only {free} MiB free. Make room.")
    if not path.exists():
        return f"{path} does not exist yet. The bot makes it when it starts."
    ensure_intact(path, thorough=True)
    with closing(look_into(path)) as connection:
        return f"{path} is intact.{_format_state(_applied_in(connection))}"


def _applied_in(connection: sqlite3.Connection) -> list[str]:
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'tortoise_migrations'").fetchone():
        return []
    return [name for (name,) in connection.execute(_APPLIED)]


async def _postgres_state(url: str) -> str:
    async with _reading(url) as connection:
        if (version := connection.get_server_version().major) < 14:
            raise SetupError(f"PostgreSQL {version} is too old. Upgrade it to 14 or later.")
        if await connection.fetchval("SHOW transaction_read_only") == "on":
            raise SetupError("PostgreSQL takes no writes here. Point DATABASE_URL at the primary server.")
        tables = [name for (name,) in await connection.fetch(_TABLES)]
        if not tables and not await connection.fetchval("SELECT has_schema_privilege(current_schema(), 'CREATE')"):
            raise SetupError("This PostgreSQL user may not create tables. Make it the database's owner.")
        for table in tables:
            # As text, so that long values, which are stored apart, are read too.
            await connection.execute(f"SELECT sum(length(whole::text)) FROM {table} AS whole")
        applied = [name for (name,) in await connection.fetch(_APPLIED)] if "tortoise_migrations" in tables else []
    return f"PostgreSQL {version} answers, and every row can be read.{_format_state(applied)}"


@asynccontextmanager
async def _reading(url: str) -> AsyncIterator[asyncpg.Connection]:
    connection = await asyncpg.connect(url, timeout=CONNECT_SECONDS, command_timeout=_QUERY_SECONDS)
    try:
        yield connection
    finally:
        await connection.close()


def _format_state(applied: Iterable[str]) -> str:
    known = {found.name for found in pkgutil.iter_modules(migrations.__path__)}
    if set(applied) - known:
        raise SetupError("A newer Turnkeeper has used this database. Upgrade, or restore a backup from before that.")
    return " The bot will migrate it when it starts." if known - set(applied) else ""

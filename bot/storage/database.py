"""Opening the database that DATABASE_URL names."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import asyncpg
from tortoise import Tortoise
from tortoise.backends.base.config_generator import expand_db_url
from tortoise.context import TortoiseContext
from tortoise.exceptions import BaseORMException
from tortoise.migrations.api import migrate

from bot.config import SetupError

_FORMS = "Write it as sqlite:///absolute/path.db or postgres://user:password@host/name."


def sqlite_path(url: str) -> Path | None:
    return Path(url.removeprefix("sqlite://")) if url.startswith("sqlite://") else None


def tortoise_config(url: str) -> dict[str, Any]:
    connection: dict[str, Any]
    if (path := sqlite_path(url)) and path.name:
        credentials = {"file_path": str(path), "synchronous": "FULL"}
        connection = {"engine": "tortoise.backends.sqlite", "credentials": credentials}
    elif url.startswith(("postgres://", "postgresql://")):
        try:
            connection = expand_db_url("postgres://" + url.partition("://")[2])
        except (BaseORMException, ValueError):
            raise SetupError(f"DATABASE_URL cannot be read. {_FORMS}") from None
    else:
        raise SetupError(f"DATABASE_URL names no database that Turnkeeper can use. {_FORMS}")
    app = {"models": ["bot.storage.models"], "migrations": "bot.storage.migrations"}
    return {"connections": {"default": connection}, "apps": {"turnkeeper": app}}


@asynccontextmanager
async def database(url: str) -> AsyncIterator[None]:
    """Migrated, and open for this task and those that it starts."""
    config = tortoise_config(url)
    async with TortoiseContext():
        try:
            if path := sqlite_path(url):
                path.parent.mkdir(parents=True, exist_ok=True)
            await migrate(config=config)
            await Tortoise.init(config=config)
        except (OSError, sqlite3.Error, BaseORMException, asyncpg.PostgresError) as error:
            raise SetupError(f"The database in DATABASE_URL cannot be opened: {error}. {_FORMS}") from None
        yield

"""Put a backup in place of the SQLite database, which is kept beside it. Stop the bot first."""

import argparse
import sqlite3
from pathlib import Path

from bot.config import SetupError, load_settings
from bot.storage.files import restore_database, sqlite_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="what `turnkeeper backup` wrote")


def main(arguments: argparse.Namespace) -> int:
    if not (path := sqlite_path(load_settings().database_url)):
        raise SetupError("A PostgreSQL backup is restored with pg_restore: see docs/operations.md.")
    if not arguments.file.is_file():
        raise SetupError(f"There is no file {arguments.file}.")
    try:
        aside = restore_database(arguments.file, path)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"{arguments.file} was not restored: {error}") from None
    print(f"{path} is restored." + (f" The database that was there is now {aside}." if aside else ""))
    return 0

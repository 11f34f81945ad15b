"""Put a backup in place of the database, which is kept too. Stop the bot first."""

import argparse
import sqlite3
from pathlib import Path

from bot.config import SetupError, load_settings
from bot.storage.files import restore_database, sqlite_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a daily copy, or what `turnkeeper backup` wrote")


def main(arguments: argparse.Namespace) -> int:
    from bot.storage.dumps import restore_dump

    path = sqlite_path(url := load_settings().database_url)
    if not arguments.file.is_file():
        raise SetupError(f"There is no file {arguments.file}.")
    try:
        aside = restore_database(arguments.file, path) if path else restore_dump(arguments.file, url)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"{arguments.file} was not restored: {error}") from None
    print(f"{path or 'The database'} is restored." + (f" The database that was there is now {aside}." if aside else ""))
    return 0

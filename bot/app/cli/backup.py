"""Write a consistent copy of the data to a file, even while the bot runs."""

import argparse
import sqlite3
from pathlib import Path

from bot.config import SetupError, load_settings
from bot.storage.files import copy_database, sqlite_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="where to write it; it must not exist yet")


def main(arguments: argparse.Namespace) -> int:
    from bot.storage.dumps import dump

    url, target = load_settings().database_url, arguments.file
    if target.exists():
        raise SetupError(f"{target} exists already, and a backup overwrites nothing. Choose another name.")
    if not target.parent.is_dir():
        raise SetupError(f"There is no folder {target.parent} to write the backup in.")
    path = sqlite_path(url)
    if path and not path.is_file():
        raise SetupError(f"There is no database at {path}. Check DATABASE_URL.")
    try:
        if path:
            copy_database(path, target)
        else:
            dump(url, target)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"The database was not copied to {target}: {error}") from None
    print(f"The database is copied to {target}.")
    return 0

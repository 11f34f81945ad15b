"""Write a consistent copy of the data to a file, even while the bot runs."""

import argparse
import os
import shutil
import sqlite3
import subprocess
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bot.config import SetupError, load_settings
from bot.storage.files import copy_database, sqlite_path, whole_or_absent


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="where to write it; it must not exist yet")


def main(arguments: argparse.Namespace) -> int:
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
            _dump(url, target)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"The database was not copied to {target}: {error}") from None
    print(f"The database is copied to {target}.")
    return 0


def _dump(url: str, target: Path) -> None:
    if not (program := shutil.which("pg_dump")):
        raise SetupError("A backup of PostgreSQL needs pg_dump, which is not on the PATH. Install PostgreSQL's client.")
    environment, parts = dict(os.environ), urlsplit(url)
    if parts.password:
        # Any user of the machine can read a command line.
        environment["PGPASSWORD"] = unquote(parts.password)
        url = url.replace(f":{parts.password}@", "@", 1)
    with whole_or_absent(target) as draft:
        command = [program, "--format=custom", "--no-owner", "--no-password", f"--file={draft}", f"--dbname={url}"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        if done.returncode:
            raise OSError(done.stderr.strip())

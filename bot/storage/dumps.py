"""Backups of PostgreSQL, made and restored by its own programs. A program that fails raises OSError."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit

from tortoise.models import Model

from bot.config import SetupError
from bot.storage import models, rolls
from bot.storage.files import stamped, whole_or_absent
from bot.storage.workers import COUNT_WORKERS

_PSQL = ("psql", "--no-psqlrc", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1")


def dump(url: str, target: Path) -> None:
    with whole_or_absent(target) as draft:
        _run_on(url, "pg_dump", "--format=custom", "--no-owner", f"--file={draft}")


def restore_dump(backup: Path, url: str) -> Path:
    """All of it or nothing. Returns where the database that it replaces was dumped."""
    if int(_run_on(url, *_PSQL, f"--command={COUNT_WORKERS}")):
        raise SetupError("A Turnkeeper process is already using this database. Stop every worker first.")
    if " scenes " not in _run("pg_restore", "--list", str(backup.absolute())):
        raise OSError("it is not a Turnkeeper database")
    with TemporaryDirectory() as folder:
        script = Path(folder, "restore.sql")
        _run("pg_restore", "--clean", "--if-exists", "--no-owner", f"--file={script}", str(backup.absolute()))
        try:
            dump(url, aside := stamped(backup, "before-restore"))
        except OSError as error:
            raise OSError(
                f"the present database cannot be saved first ({error}). If it is damaged, restore into an empty one."
            ) from None
        # pg_restore would leave the tables that were added after the backup, and their migration would then fail.
        named = (vars(models) | vars(rolls)).values()
        ours = (each for each in named if isinstance(each, type) and issubclass(each, Model))
        tables = ", ".join(f'"{table}"' for model in ours if (table := getattr(model.Meta, "table", "")))
        _run_on(url, *_PSQL, "--single-transaction", f"--command=DROP TABLE IF EXISTS {tables}", f"--file={script}")
    return aside


def _run_on(url: str, *command: str) -> str:
    # Any user of the machine can read a command line.
    password = urlsplit(url).password
    secret = {"PGPASSWORD": unquote(password)} if password else {}
    return _run(*command, "--no-password", f"--dbname={url.replace(f':{password}@', '@', 1)}", **secret)


def _run(name: str, *arguments: str, **variables: str) -> str:
    if not (program := shutil.which(name)):
        raise SetupError(f"This needs {name}, which is not on the PATH. Install PostgreSQL's client.")
    done = subprocess.run([program, *arguments], env=os.environ | variables, capture_output=True, text=True)
    if done.returncode:
        raise OSError(done.stderr.strip())
    return done.stdout

"""Looks for damage in an SQLite file, changing nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.config import SetupError
from bot.storage.outage import is_damage


def look_into(path: Path) -> sqlite3.Connection:
    """Read-only, and safe while the bot writes."""
    # With no log beside it the file is whole, and a reader that expected changes would make a log and leave it there.
    at_rest = not any(Path(f"{path}{suffix}").exists() for suffix in ("-wal", "-journal"))
    return sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable={at_rest:d}", uri=True)


def ensure_intact(path: Path, thorough: bool = False) -> None:
    """Raises SetupError for damage, and for nothing else. `thorough` also compares each index with its table."""
    try:
        with closing(look_into(path)) as connection:
            (verdict,) = connection.execute(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)").fetchone()
    except sqlite3.Error as error:
        verdict = str(error) if is_damage(error) else "ok"
    if verdict != "ok":
        raise SetupError(
            f"{path} cannot be opened: it is damaged, or DATABASE_URL names the wrong file "
            f"({verdict.splitlines()[-1]}). With the bot stopped, put a backup in its place: "
            "`turnkeeper restore FILE` does that, and keeps the damaged file. The daily ones are in BACKUP_DIR, "
            "or else in the folder `backups` beside it. With no backup, try `.recover` in the sqlite3 program."
        )

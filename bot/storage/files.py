"""The SQLite file: where it is, who may use it, and copies of it."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.config import SetupError

URL_FORMS = "Write it as sqlite:///absolute/path.db or postgres://user:password@host/name."
LEAST_FREE_MIB = 20


def sqlite_path(url: str) -> Path | None:
    """None for PostgreSQL."""
    if url.startswith(("postgres://", "postgresql://")):
        return None
    if url.startswith("sqlite://") and (path := Path(url.removeprefix("sqlite://"))).name not in ("", ":memory:"):
        return path.resolve()
    raise SetupError(f"DATABASE_URL names no database that Turnkeeper can use. {URL_FORMS}")


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """SQLite's own lock on a file beside it: that works on every system, and ends with the process."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(sqlite3.connect(f"{path}.lock", timeout=0, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=MEMORY")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise SetupError(
                f"Another Turnkeeper process is already using {path}. An SQLite file serves one process: "
                "stop the other, or use PostgreSQL for several workers."
            ) from None
        yield


@contextmanager
def whole_or_absent(target: Path) -> Iterator[Path]:
    """A draft to write, which only its owner can read, and which takes the target's name once it is complete."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f"{target.name}.", suffix=".part")
    os.close(handle)
    try:
        yield Path(name)
        with open(name, "r+b") as written:
            os.fsync(written)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


def copy_database(source: Path, target: Path) -> None:
    """One moment of it, as a single checked file. It only reads, so the bot writes on meanwhile."""
    with whole_or_absent(target) as draft:
        with closing(_reading(source)) as live:
            live.execute("PRAGMA fullfsync=ON")
            # A copy page by page would take along what was deleted.
            live.execute("VACUUM INTO ?", [str(draft)])
        with closing(_reading(draft)) as copy:
            _ensure_sound(copy)


def restore_database(backup: Path, path: Path) -> Path | None:
    """Returns where the database that it replaces was put."""
    with sole_use(path):
        staged = path.with_name(f"{path.name}.restoring")
        copy_database(backup, staged)
        aside = stamped(path, "before-restore") if path.exists() else None
        # The write-ahead log goes with its database: left behind, it would be played onto the restored one.
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{path}{suffix}")).exists():
                part.chmod(0o600)
                part.replace(f"{aside or stamped(path, 'stray')}{suffix}")
        staged.replace(path)
        return aside


def stamped(path: Path, reason: str) -> Path:
    return path.with_name(f"{path.name}.{reason}-{datetime.now(UTC):%Y%m%dT%H%M%S.%f}")


def _reading(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _ensure_sound(copy: sqlite3.Connection) -> None:
    if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(f"it is damaged ({verdict})")
    if not copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'scenes'").fetchone():
        raise sqlite3.DatabaseError("it is not a Turnkeeper database")

"""What an operator has at hand: an environment, and a file that can be damaged."""

import sqlite3
from contextlib import closing

from bot.config import Settings


def clear_environment(monkeypatch, folder):
    monkeypatch.chdir(folder)
    for name in Settings.model_fields:
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


def damage(path, table):
    """Overwrites the table's first page."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)

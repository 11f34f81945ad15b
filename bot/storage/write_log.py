"""Waits for the disk once for many SQLite commits.

SQLite's own `synchronous=FULL` is `NORMAL` and a sync of the write-ahead log at each commit, made while every other
writer waits. Here that sync comes after the lock is released, so the commits made meanwhile share the next one.
"""

import asyncio
import os
import sqlite3
from contextlib import closing

_sync = getattr(os, "fdatasync", os.fsync)


class WriteLog:
    def __init__(self, database: str) -> None:
        self._database = database
        self._commits = self._on_disk = 0
        self._syncing = asyncio.Lock()
        self._in_doubt = False

    def note_commit(self) -> None:
        self._commits += 1

    async def on_disk(self) -> None:
        """Returns once every commit so far would survive a power cut."""
        wanted = self._commits
        if self._on_disk >= wanted:
            return
        async with self._syncing:
            if self._on_disk < wanted:
                covered = self._commits
                await asyncio.to_thread(self._write_out)
                self._on_disk = covered

    def _write_out(self) -> None:
        # The sync after a failed one may report success for pages that were never written.
        if self._in_doubt:
            self._checkpoint()
            self._in_doubt = False
        # SQLite keeps no lock on this file, so closing it releases none.
        descriptor = os.open(f"{self._database}-wal", os.O_RDWR)
        try:
            _sync(descriptor)
        except OSError:
            self._in_doubt = True
            raise
        finally:
            os.close(descriptor)

    def _checkpoint(self) -> None:
        """Writes the whole log into the database anew, and begins another."""
        with closing(sqlite3.connect(self._database, timeout=0)) as connection:
            busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if busy:
            raise OSError("the write-ahead log is in use")

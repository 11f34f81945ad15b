"""The daily copies of an SQLite database."""

import asyncio
import logging
import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bot.clock import Clock
from bot.config import Settings
from bot.metrics import BACKUP_FAILED, BACKUP_TIME
from bot.storage.files import LEAST_FREE_MIB, copy_database, sqlite_path

log = logging.getLogger(__name__)

_FIRST_AFTER = 60
"""Seconds. A bot that has just started is busy with the players who waited for it."""
RETRY_MINUTES = 10


@dataclass(frozen=True)
class DailyBackups:
    database: Path
    folder: Path
    count: int

    @classmethod
    def of(cls, settings: Settings) -> "DailyBackups | None":
        """None on PostgreSQL, and when they are switched off."""
        if not (path := sqlite_path(settings.database_url)) or not settings.backup_count:
            return None
        folder = settings.backup_dir or path.with_name("backups")
        return cls(path, folder.expanduser().absolute(), settings.backup_count)

    @property
    def failure_note(self) -> Path:
        """Tells the doctor why the last try failed. It is beside the database, as the folder may be the trouble."""
        return Path(f"{self.database}-backup-failed")

    def copies(self) -> dict[str, Path]:
        """By their day, as YYYYMMDD."""
        return self._named(self.folder, r"daily-(\d{8})")

    def ensure_room(self) -> None:
        """Raises OSError. A copy must not take the last of a disk that play needs."""
        folder = next(each for each in (self.folder, *self.folder.parents) if each.exists())
        if not folder.is_dir() or not os.access(folder, os.W_OK):
            raise OSError(f"{folder} is not a folder that this user can write to")
        size = sum(part.stat().st_size for part in (self.database, Path(f"{self.database}-wal")) if part.exists())
        if (free := shutil.disk_usage(folder).free // 2**20) < (needed := size // 2**20 + LEAST_FREE_MIB):
            raise OSError(f"the disk of {self.folder} has {free} MiB free, and {needed} are needed")

    async def run(self, clock: Clock) -> None:
        """Until it is cancelled."""
        await asyncio.sleep(_FIRST_AFTER)
        while True:
            await asyncio.to_thread(self.keep_up, clock.now())
            await asyncio.sleep(RETRY_MINUTES * 60)

    def keep_up(self, now: int) -> None:
        """Makes the day's copy unless it is there, and only then drops old ones. It blocks, and never raises."""
        today = f"{datetime.fromtimestamp(now, UTC):%Y%m%d}"
        copy = self.folder / f"{self.database.name}.daily-{today}"
        try:
            if not copy.exists():
                self._make(copy)
            BACKUP_TIME.set(copy.stat().st_mtime)
            self._drop_old(today)
            self.failure_note.unlink(missing_ok=True)
            BACKUP_FAILED.set(0)
        except Exception as error:
            log.warning("The daily backup failed, and will be tried again: %s", error)
            with suppress(OSError):  # The doctor finds a full disk by itself.
                self.failure_note.write_text(str(error), "utf-8", "replace")
            BACKUP_FAILED.set(1)

    def _make(self, copy: Path) -> None:
        for left_by_a_kill in self._named(self.folder, r"(daily-\d{8}\.\w+\.part.*)").values():
            left_by_a_kill.unlink()
        self.ensure_room()
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        copy_database(self.database, copy)
        log.info("The database is copied to %s", copy)

    def _drop_old(self, today: str) -> None:
        copies = self.copies()
        # Days to come are a wrong clock's, and go first.
        days = sorted(copies, key=lambda day: (day <= today, day))
        for day in days[: -self.count]:
            copies[day].unlink()
        # A copy from before a migration goes with its day's, or it would keep a forgotten player for ever.
        if len(days) >= self.count:
            for moment, copy in self._named(self.database.parent, r"before-migration-(\d{8}T[\d.]+)").items():
                if moment < min(days[-self.count :]):
                    copy.unlink()

    def _named(self, folder: Path, ending: str) -> dict[str, Path]:
        """This database's files with that ending, by what its group matches."""
        pattern = re.compile(rf"{re.escape(self.database.name)}\.{ending}")
        return {found[1]: path for path in folder.glob("*") if (found := pattern.fullmatch(path.name))}

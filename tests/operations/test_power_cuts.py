"""Nothing is confirmed or shown before it is on the disk."""

import asyncio
import errno
import os
import threading

import pytest

from bot.storage import write_log
from bot.storage.database import database
from bot.storage.models import UpdateRow
from bot.storage.outage import is_outage
from bot.storage.transaction import atomically
from tests.operations.helping import eventually


class Disk:
    def __init__(self):
        self.synced, self.failures = [], 0
        self.free = threading.Event()
        self.free.set()

    def sync(self, descriptor):
        self.synced.append(os.fstat(descriptor))
        assert self.free.wait(30)
        if self.failures:
            self.failures -= 1
            raise OSError(errno.EIO, "Input/output error")


@pytest.fixture
def disk(sqlite_file, monkeypatch):
    disk = Disk()
    monkeypatch.setattr(write_log, "_sync", disk.sync)
    yield disk
    disk.free.set()


def note(update_id):
    return atomically(lambda: UpdateRow.create(id=update_id, at=0))


async def test_commits_made_during_a_sync_wait_for_the_next_and_share_it(database_url, sqlite_file, disk):
    async with database(database_url):
        disk.synced.clear()
        disk.free.clear()
        first = asyncio.create_task(note(0))
        await eventually(lambda: disk.synced)
        rest = [asyncio.create_task(note(number)) for number in range(1, 10)]
        while await UpdateRow.all().count() < 10:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert not any(task.done() for task in (first, *rest))
        disk.free.set()
        await asyncio.gather(first, *rest)
        log = await asyncio.to_thread(os.stat, f"{sqlite_file}-wal")
    assert [each.st_ino for each in disk.synced] == [log.st_ino] * 2


async def test_after_a_failed_sync_the_log_is_written_anew_before_anything_is_trusted(database_url, disk):
    async with database(database_url):
        disk.failures = 1
        (error,) = await asyncio.gather(note(1), return_exceptions=True)
        assert is_outage(error)
        assert disk.synced[-1].st_size > 0
        await asyncio.gather(note(1), return_exceptions=True)
        assert disk.synced[-1].st_size == 0
        assert await UpdateRow.all().count() == 1


async def test_a_move_is_neither_shown_nor_confirmed_until_it_is_on_the_disk(world, disk):
    ann = world.user()
    menu = await ann.say("/roll")
    disk.synced.clear()
    disk.free.clear()
    press = ann.tap("d20")
    await eventually(lambda: disk.synced)
    await world.inside(world.app.courier.sweep())
    await asyncio.sleep(0.05)
    assert (ann.chat.last, press.toast, len(world.telegram.updates)) == (menu, None, 1)
    disk.free.set()
    await world.quiet()
    assert "d20" in ann.chat.last.text
    assert ann.chat.last is not menu

import asyncio
import sqlite3

import pytest
from tortoise.connection import get_connection

from bot.config import SetupError
from bot.storage import health, outage
from bot.storage.database import database
from bot.storage.files import copy_database, restore_database
from bot.storage.outage import keeps_failing, patiently
from tests.operations.helping import eventually, fetch, free_port
from tests.operations.machine import damage


@pytest.fixture
def world(stopped_world):
    return stopped_world


async def serve(world):
    await world.start(port=(port := free_port()))
    world.app.leader.scheduler.pause()
    return port


async def pragma(world, setting):
    async def run():
        await get_connection("default").execute_query(f"PRAGMA {setting}")

    await world.inside(run())


async def test_failing_writes_give_503_and_one_error_until_they_work_again(world, sqlite_file, monkeypatch, caplog):
    monkeypatch.setattr(outage, "_ALARM_AFTER", 0.01)
    world.errors_expected, players, port = True, [world.user(), world.user("Bob")], await serve(world)
    await pragma(world, "query_only=ON")
    for player in players:
        world.telegram.say(player, player.chat, "/help")
    await eventually(lambda: world.errors.lines)
    assert (await fetch(port, "/healthz"))[0] == 503
    await pragma(world, "query_only=OFF")
    await world.quiet()
    assert all(player.chat.from_bot for player in players)
    assert await fetch(port, "/healthz") == (200, "ok")
    assert len(world.errors.lines) == caplog.text.count("is waited for") == 1


async def test_failing_writes_are_noticed_when_nobody_plays(world, sqlite_file, monkeypatch):
    monkeypatch.setattr(outage, "_ALARM_AFTER", 0)
    monkeypatch.setattr(health, "_PROBE_EVERY", 0.01)
    world.errors_expected, port = True, await serve(world)
    await pragma(world, "query_only=ON")
    await eventually(lambda: world.errors.lines)
    assert (await fetch(port, "/healthz"))[0] == 503


async def test_the_trial_write_leaves_nothing_behind(database_url):
    async with database(database_url):
        await health._write_and_take_back()
        assert not await health.HeartbeatRow.exists()


async def test_a_blip_is_only_a_warning(database_url, monkeypatch, caplog):
    monkeypatch.setattr(outage, "_ALARM_AFTER", 3600)
    alarms = []

    async def flaky():
        alarms.append(keeps_failing())
        if len(alarms) < 3:
            raise ConnectionResetError

    async with database(database_url):
        await patiently(flaky)
    assert alarms == [False] * 3
    assert [record.levelname for record in caplog.records if record.name == outage.__name__] == ["WARNING"]


async def test_a_page_damaged_under_a_running_bot_gives_503_and_says_so(world, sqlite_file, monkeypatch):
    monkeypatch.setattr("bot.app.leader.STOP_SECONDS", 0.1)  # The stop waits for an update that cannot finish.
    world.errors_expected, ann, port = True, world.user(), await serve(world)
    damage(sqlite_file, "players")
    world.telegram.say(ann, ann.chat, "/help")
    await eventually(lambda: world.errors.lines)
    assert "It is damaged" in world.errors.lines[0]
    assert (await fetch(port, "/healthz"))[0] == 503


async def test_damage_is_remembered_when_the_work_that_met_it_is_given_up(database_url):
    async def damaged():
        error = sqlite3.DatabaseError("database disk image is malformed")
        error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise error

    async with database(database_url):
        work = asyncio.create_task(patiently(damaged))
        await eventually(keeps_failing)
        work.cancel()
        await asyncio.wait([work])
        assert keeps_failing()


async def test_a_damaged_file_is_named_at_start_and_a_restore_cures_it(world, sqlite_file, tmp_path):
    await world.start()
    await world.stop()
    copy_database(sqlite_file, tmp_path / "backup.db")
    damage(sqlite_file, "characters")
    with pytest.raises(SetupError, match=r"is damaged.*turnkeeper restore") as raised:
        await world.start()
    assert str(sqlite_file) in str(raised.value)
    restore_database(tmp_path / "backup.db", sqlite_file)
    await world.start()
    assert await world.user().say("/help")

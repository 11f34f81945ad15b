import shutil
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
from prometheus_client import REGISTRY

from bot.app.doctor.backups import check_backups
from bot.app.doctor.report import Report
from bot.storage import backups, files
from bot.storage.backups import DailyBackups
from tests.bot.world import START
from tests.operations.helping import eventually, fetch, free_port
from tests.operations.machine import damage


@pytest.fixture
def world(stopped_world):
    return stopped_world


@pytest.fixture
def daily(sqlite_file, world):
    return DailyBackups.of(world.settings())


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(backups, "_FIRST_AFTER", 0)
    monkeypatch.setattr(backups, "RETRY_MINUTES", 0.001)


def on_days(daily, *days):
    """Of January 2030."""
    for day in days:
        daily.keep_up(int(START.replace(day=day).timestamp()))


def kept(daily):
    return sorted(int(path.name[-2:]) for path in daily.folder.iterdir())


def doctor_says(settings):
    lines = []
    check_backups(Report(lines.append), settings)
    return " ".join(" ".join(lines).split())


def test_one_copy_is_made_a_day_and_seven_are_kept(daily):
    on_days(daily, *range(1, 10))
    newest = daily.copies()["20300109"].stat()
    on_days(daily, 9)
    assert (kept(daily), daily.copies()["20300109"].stat().st_ino) == ([3, 4, 5, 6, 7, 8, 9], newest.st_ino)


def test_the_place_and_the_count_are_settings_and_other_files_there_are_left(sqlite_file, world, tmp_path):
    (folder := tmp_path / "Мои копии").mkdir()
    others = {"other.db.daily-20200101", "turnkeeper.db.daily-20200101.mine"}
    for name in others:
        (folder / name).touch()
    on_days(DailyBackups.of(world.settings(backup_dir=str(folder), backup_count=1)), 1, 2)
    assert {path.name for path in folder.iterdir()} == {*others, "turnkeeper.db.daily-20300102"}
    assert doctor_says(world.settings(backup_count=0)).startswith("note Backups The bot makes none")


def test_a_long_stop_costs_one_copy_and_a_wrong_clocks_copies_go_first(daily):
    on_days(daily, *range(1, 8), 30)
    assert kept(daily) == [2, 3, 4, 5, 6, 7, 30]
    on_days(daily, 8)
    assert kept(daily) == [2, 3, 4, 5, 6, 7, 8]


def test_a_copy_from_before_a_migration_lasts_as_long_as_its_days_copy(daily, tmp_path):
    (copy := tmp_path / "turnkeeper.db.before-migration-20300102T090000.000001").touch()
    on_days(daily, *range(3, 9))
    assert copy.exists()
    on_days(daily, 9)
    assert not copy.exists()


def test_a_draft_left_by_a_kill_is_cleared_away(daily):
    on_days(daily, 1)
    (daily.folder / "turnkeeper.db.daily-20300102.ab_12xyz.part").touch()
    on_days(daily, 3)
    assert kept(daily) == [1, 3]


def test_what_was_deleted_is_in_no_later_copy(daily, sqlite_file):
    with closing(sqlite3.connect(sqlite_file)) as live:
        live.executescript("PRAGMA secure_delete=OFF; CREATE TABLE t AS SELECT 'Fernleaf' AS name; DELETE FROM t")
    assert b"Fernleaf" in sqlite_file.read_bytes()
    on_days(daily, 1)
    assert b"Fernleaf" not in daily.copies()["20300101"].read_bytes()


def test_a_damaged_database_costs_no_good_copy_and_the_doctor_says_why(daily, world, sqlite_file):
    on_days(daily, *range(1, 8))
    damage(sqlite_file, "characters")
    on_days(daily, *range(8, 20))
    assert kept(daily) == [1, 2, 3, 4, 5, 6, 7]
    assert doctor_says(world.settings()).startswith(
        "FAILED Backups The last try failed: database disk image is malformed"
    )


@pytest.mark.parametrize("trouble", ["MiB free", "not a folder"])
async def test_a_failed_copy_shows_and_stops_nothing_until_it_is_mended(daily, world, eager, monkeypatch, trouble):
    with monkeypatch.context() as patch:
        if trouble == "MiB free":
            patch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=2**20))
        else:
            daily.folder.touch()
        backups.BACKUP_FAILED.set(0)
        await world.start(port=(port := free_port()))
        await eventually(daily.failure_note.exists)
        assert "d20" in (await world.user().say("/roll d20")).text
        await eventually(lambda: failed() == 1)
        assert "turnkeeper_backup_failed 1.0" in (await fetch(port, "/metrics"))[1]
        assert await fetch(port, "/healthz") == (200, "ok")
        said = doctor_says(world.settings())
        assert (said.startswith("FAILED"), trouble in said) == (True, True)
        daily.folder.unlink(missing_ok=True)
    await eventually(lambda: failed() == 0)
    assert "turnkeeper_backup_timestamp_seconds 0.0" not in (await fetch(port, "/metrics"))[1]
    said = doctor_says(world.settings())
    assert (said.startswith("ok"), "daily-20300114" in said) == (True, True)


def failed():
    return REGISTRY.get_sample_value("turnkeeper_backup_failed")


async def test_play_goes_on_in_the_middle_of_a_copy(daily, world, eager, monkeypatch):
    reached, disk, reading = threading.Event(), threading.Event(), files._reading

    def slow_disk():
        if any(daily.folder.glob("*.part-journal")):
            reached.set()
            disk.wait(30)

    def slowly(path):
        connection = reading(path)
        connection.set_progress_handler(slow_disk, 10)
        return connection

    monkeypatch.setattr(files, "_reading", slowly)
    try:
        await world.start()
        await eventually(reached.is_set)
        assert "d20" in (await world.user().say("/roll d20")).text
        assert not daily.copies()
    finally:
        disk.set()
    await eventually(daily.copies)


@pytest.mark.parametrize(
    ("language", "settings", "told"),
    [
        ("en", {}, "within 7 days."),
        ("en", {"backup_count": 1}, "within 1 day."),
        ("en", {"backup_count": 0}, "If whoever runs the bot keeps backups"),
        ("ru", {}, "не дольше 7 дней."),
        ("ru", {"backup_count": 21}, "не дольше 21 дня."),
        ("ru", {"backup_count": 0}, "Если владелец бота хранит резервные копии"),
    ],
)
async def test_forget_says_how_long_copies_last(sqlite_file, world, language, settings, told):
    await world.start(**settings)
    assert told in (await world.user("Ann", language).say("/forget")).text


async def test_forget_promises_no_term_on_postgresql(postgres, world):
    await world.start()
    assert "If whoever runs the bot keeps backups" in (await world.user().say("/forget")).text

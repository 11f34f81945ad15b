import asyncio
import gc
import sqlite3
import sys
from contextlib import closing
from importlib import import_module
from pkgutil import iter_modules
from unittest.mock import patch

import asyncpg
import pytest
from tortoise import Tortoise
from tortoise.connection import get_connection
from tortoise.context import TortoiseContext
from tortoise.migrations.api import migrate
from tortoise.migrations.recorder import MigrationRecorder

from bot.app.runtime.watchdog import Hung
from bot.app.runtime.writer import Writer
from bot.clock import Clock
from bot.config import SetupError
from bot.storage import migrations
from bot.storage.database import database, tortoise_config
from bot.storage.models import InboxRow, MoveRow, PlayerRow, SceneRow, TableRow, UpdateRow
from bot.storage.outage import is_outage
from bot.storage.pruning import prune
from bot.storage.transaction import atomically
from engine.dice import LiveDice

DAY = 24 * 3600


def note(update_id):
    return lambda: UpdateRow.create(id=update_id, at=0)


async def noted():
    return await UpdateRow.all().order_by("id").values_list("id", flat=True)


def fail_once(monkeypatch, target, name):
    async def full(*arguments):
        monkeypatch.undo()
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(target, name, full)


@pytest.fixture
def long_sharing():
    with patch("bot.storage.transaction._SHARED_FOR", 60):
        yield


async def test_a_transaction_whose_commit_failed_is_not_committed_by_the_next(database_url, sqlite_file, monkeypatch):
    async with database(database_url):
        fail_once(monkeypatch, get_connection("default")._connection, "commit")
        with pytest.raises(sqlite3.OperationalError):
            await atomically(note(1))
        assert await noted() == []
        await atomically(note(2))
        assert await noted() == [2]


async def test_work_that_queues_up_shares_a_commit_and_a_failure_takes_back_only_its_own(
    database_url, sqlite_file, long_sharing
):
    async def failing():
        await note(2)()
        raise ZeroDivisionError

    async with database(database_url):
        statements, told = [], []
        await get_connection("default")._connection.set_trace_callback(statements.append)
        jobs = [atomically(body, lambda: told.append(statements[-1])) for body in (note(1), failing, note(3))]
        _, error, _ = await asyncio.gather(*jobs, return_exceptions=True)
        assert (statements.count("COMMIT"), told) == (1, ["COMMIT"] * 2)
        assert isinstance(error, ZeroDivisionError)
        assert await noted() == [1, 3]


async def test_a_repeat_is_not_called_stored_when_the_commit_that_it_shared_failed(
    database_url, sqlite_file, monkeypatch, long_sharing
):
    async with database(database_url):
        fail_once(monkeypatch, get_connection("default")._connection, "commit")
        errors = await asyncio.gather(atomically(note(1)), atomically(note(1)), return_exceptions=True)
        assert [is_outage(error) for error in errors] == [True, True]
        assert await noted() == []


async def test_work_that_always_breaks_a_shared_transaction_fails_alone_the_next_time(
    database_url, sqlite_file, long_sharing
):
    async with database(database_url):
        await get_connection("default").execute_query("PRAGMA max_page_count=1")
        bodies = (note(1), lambda: InboxRow.create(id=1, body="x" * 100_000), note(2))
        for expected in ([True, True, False], [False, True]):
            outcomes = await asyncio.gather(*map(atomically, bodies[: len(expected)]), return_exceptions=True)
            assert [isinstance(each, Exception) and is_outage(each) for each in outcomes] == expected
        assert await noted() == [1, 2]


async def test_work_that_is_cut_short_with_the_lock_in_hand_hangs_nobody(database_url, sqlite_file, long_sharing):
    async def interrupted():
        await get_connection("default").acquire_connection().__aenter__()
        raise Hung

    async with database(database_url), asyncio.timeout(30):
        errors = await asyncio.gather(atomically(note(1)), atomically(interrupted), return_exceptions=True)
        assert [(is_outage(error), isinstance(error, Hung)) for error in errors] == [(True, False), (False, True)]
        await atomically(note(1))
        assert await noted() == [1]


async def test_a_failed_begin_leaves_sqlite_usable(database_url, sqlite_file):
    async with database(database_url), asyncio.timeout(30):
        with closing(sqlite3.connect(sqlite_file, isolation_level=None)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            with pytest.raises(sqlite3.OperationalError):
                await atomically(note(1))
        await atomically(note(2))
        assert await noted() == [2]


async def test_failed_begins_do_not_use_up_the_pool(postgres, monkeypatch):
    async def cut_off(self):
        raise ConnectionResetError

    async with database(postgres), asyncio.timeout(30):
        monkeypatch.setattr(asyncpg.transaction.Transaction, "start", cut_off)
        for _ in range(15):
            with pytest.raises(ConnectionResetError):
                await atomically(note(1))
        monkeypatch.undo()
        await atomically(note(2))
        assert await noted() == [2]


async def test_cancelling_a_query_or_a_transaction_at_any_step_hangs_nothing(database_url):
    async with database(database_url), asyncio.timeout(30):
        for steps in range(1, 12):
            tasks = [asyncio.create_task(noted()), asyncio.create_task(atomically(note(steps)))]
            for _ in range(steps):
                await asyncio.sleep(0)
            for task in tasks:
                task.cancel()
    async with database(database_url):
        assert await noted() == list(range(1, 12))


@pytest.mark.parametrize(("error", "logged"), [(ConnectionResetError, 0), (ZeroDivisionError, 1)])
async def test_a_failure_after_the_caller_has_gone_is_an_error_only_if_it_is_a_bug(database_url, caplog, error, logged):
    begun, gone = asyncio.Event(), asyncio.Event()

    async def failing():
        begun.set()
        await gone.wait()
        raise error

    async with database(database_url):
        caller = asyncio.create_task(atomically(failing))
        await begun.wait()
        caller.cancel()
        await asyncio.gather(caller, return_exceptions=True)
        del caller
        gone.set()
        await atomically(note(1))
        gc.collect()
    assert [record.levelname for record in caplog.records].count("ERROR") == logged


async def test_a_task_started_after_the_commit_does_not_inherit_the_transaction(database_url):
    async with database(database_url):
        started = []
        await atomically(note(1), lambda: started.append(asyncio.create_task(atomically(note(2)))))
        await started[0]
    async with database(database_url):
        assert await noted() == [1, 2]


async def test_a_tables_lock_loses_none_of_many_changes_at_once(database_url):
    async def next_day(work):
        table = await work.table_at(-(2**52)) or await work.new_table(-(2**52), "Clan", "en")
        await table.begin_next_day()
        return table.row.day

    async with database(database_url):
        write = Writer(Clock(), LiveDice(1))
        days = await asyncio.gather(*(write(next_day) for _ in range(40)))
        assert len(set(days)) == 40
        assert await TableRow.all().count() == 1


@pytest.mark.parametrize(
    "bug",
    [
        lambda: get_connection("default").execute_query("SELECT nothing FROM nowhere"),
        lambda: PlayerRow.get(id=1),
        lambda: UpdateRow.create(id=1, at=0),
        lambda: get_connection("default").execute_query("SELECT * FROM updates WHERE id = $1", [2**70]),
        lambda: get_connection("default").execute_query("SELECT * FROM updates WHERE id = $1", [1, 2]),
        lambda: asyncio.to_thread(open, "no such file"),
    ],
    ids=["bad SQL", "a missing row", "a repeated key", "a huge number", "a spare argument", "a missing file"],
)
async def test_a_bug_is_not_taken_for_an_outage(database_url, bug):
    async with database(database_url):
        await atomically(note(1))
        (error,) = await asyncio.gather(atomically(bug), return_exceptions=True)
    assert isinstance(error, Exception)
    assert not is_outage(error)


async def test_a_full_database_is_an_outage(database_url, sqlite_file):
    async with database(database_url):
        await get_connection("default").execute_query("PRAGMA max_page_count=1")
        writing = atomically(lambda: InboxRow.create(id=1, body="x" * 100_000))
        (error,) = await asyncio.gather(writing, return_exceptions=True)
    assert is_outage(error)


async def test_a_connection_that_the_server_ends_is_an_outage(postgres):
    async def ended():
        await get_connection("default").execute_query("SELECT pg_terminate_backend(pg_backend_pid())")

    async with database(postgres):
        (error,) = await asyncio.gather(atomically(ended), return_exceptions=True)
        assert is_outage(error)
        await atomically(note(1))


@pytest.mark.unmigrated
async def test_a_second_user_of_one_sqlite_file_is_refused_even_through_a_link(database_url, sqlite_file, tmp_path):
    (link := tmp_path / "link.db").symlink_to(sqlite_file)
    async with database(database_url):
        with pytest.raises(SetupError, match=r"already using.*PostgreSQL"):
            await database(f"sqlite://{link}").__aenter__()
    async with database(f"sqlite://{link}"):
        assert await noted() == []


@pytest.mark.unmigrated
async def test_workers_that_start_together_migrate_once(postgres):
    async def start():
        async with database(postgres):
            return await noted()

    assert await asyncio.gather(start(), start(), start()) == [[], [], []]


@pytest.mark.unmigrated
async def test_a_populated_file_is_copied_before_a_migration_and_only_then(database_url, sqlite_file, tmp_path):
    async with TortoiseContext():
        await migrate(config=tortoise_config(database_url), target="turnkeeper.0001_initial")
        await Tortoise.init(config=tortoise_config(database_url))
        await UpdateRow.create(id=7, at=0)
    for _ in range(2):
        async with database(database_url):
            assert (await noted(), await InboxRow.all()) == ([7], [])
    (copy,) = tmp_path.glob("*before-migration*")
    assert sys.platform == "win32" or copy.stat().st_mode & 0o777 == 0o600
    old = sqlite3.connect(copy)
    assert old.execute("SELECT id FROM updates").fetchall() == [(7,)]
    assert old.execute("SELECT name FROM tortoise_migrations").fetchall() == [("0001_initial",)]
    old.close()


@pytest.mark.unmigrated
async def test_a_start_that_dies_between_a_migration_and_its_record_can_be_repeated(database_url, monkeypatch):
    async def dying(*arguments):
        raise ConnectionResetError

    monkeypatch.setattr(MigrationRecorder, "record_applied", dying)
    with pytest.raises(SetupError):
        await database(database_url).__aenter__()
    monkeypatch.undo()
    async with database(database_url):
        assert await noted() == []


@pytest.mark.unmigrated
async def test_the_migrations_only_add_and_give_every_column_of_the_models(database_url):
    modules = [import_module(f"{migrations.__name__}.{found.name}") for found in iter_modules(migrations.__path__)]
    steps = {type(step).__name__ for module in modules for step in module.Migration.operations}
    assert steps <= {"CreateModel", "AddField", "AddIndex", "RunPython"}
    async with database(database_url):
        for model in Tortoise.apps["turnkeeper"].values():
            columns = ", ".join(f'{model._meta.db_table}."{column}"' for column in model._meta.db_fields)
            assert await model._meta.db.execute_query_dict(f"SELECT {columns} FROM {model._meta.db_table}") == []


@pytest.mark.parametrize("url", ["mysql://u:hunter2@127.0.0.1/x", "sqlite://", "postgres://u:hunter2@127.0.0.1:x/y"])
async def test_a_bad_address_is_refused_without_its_password(url):
    with pytest.raises(SetupError, match="DATABASE_URL") as refused:
        await database(url).__aenter__()
    assert "hunter2" not in str(refused.value)


async def test_pruning_drops_old_update_ids_and_the_snapshots_of_scenes_a_week_over(database_url):
    now = 100 * DAY
    scenes = {"long over": (True, 8), "ended by deadlines lately": (True, 6), "running": (False, 8)}
    async with database(database_url):
        for update_id, age in {1: 3, 2: 1, 3: 3}.items():
            await UpdateRow.create(id=update_id, at=now - age * DAY)
        await InboxRow.create(id=3, body="{}")
        for name, (over, age) in scenes.items():
            row = await SceneRow.create(table_id=1, system="", chat_id=1, scene="", card="", over=over, moved_at=0)
            for at in (0, now - age * DAY):
                await MoveRow.create(scene_id=row.id, at=at, entries=name, before="{}")
        await prune(now)
        assert await noted() == [2, 3]
        assert await MoveRow.filter(before=None).values_list("entries", flat=True) == ["long over"] * 2
        assert await MoveRow.all().count() == 6

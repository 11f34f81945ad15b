import asyncio
import re
import shutil
import sys
from pathlib import Path

import pytest
from tortoise.context import TortoiseContext
from tortoise.migrations.api import migrate

from bot.app.cli import main
from bot.storage import backups, files
from bot.storage.database import tortoise_config
from tests.bot.world import START, worded
from tests.operations.helping import eventually

ROOT = Path(__file__).parents[2]


def rights(path):
    return path.stat().st_mode & 0o777


@pytest.fixture
def turnkeeper(database_url, monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", database_url)

    async def run(*arguments):
        return await asyncio.to_thread(main, arguments), "".join(capsys.readouterr())

    return run


async def backed_up_before_a_move(world, back_up):
    ann = world.user()
    await ann.say("/hunt")
    await ann.press(worded("cats-take-ready"))
    card = ann.chat.card
    await back_up()
    key = card.keyboard[0][0]["callback_data"]
    world.telegram.press(ann, card, key)
    await world.quiet()
    return ann, card, key


async def move_is_open_again(world, ann, card, key):
    await world.start()
    presses = []
    for _ in range(2):
        presses.append(world.telegram.press(ann, card, key))
        await world.quiet()
    return presses[0].toast == "" and presses[1].toast != ""


async def test_a_backup_of_a_live_sqlite_database_is_restored_and_played_on(sqlite_file, world, turnkeeper, tmp_path):
    played = await backed_up_before_a_move(world, lambda: turnkeeper("backup", "copy"))
    code, said = await turnkeeper("restore", "copy")
    assert (code, "already using" in said) == (2, True)
    # The log that a crash would leave behind, with the later move in it.
    log = (tmp_path / "turnkeeper.db-wal").read_bytes()
    await world.stop()
    (tmp_path / "turnkeeper.db-wal").write_bytes(log)
    assert (await turnkeeper("restore", "copy"))[0] == 0
    assert list(tmp_path.glob("*before-restore*"))
    assert await move_is_open_again(world, *played)


async def test_a_backup_of_postgresql_is_restored_and_played_on(postgres, world, turnkeeper, tmp_path):
    if not shutil.which("pg_restore"):
        pytest.skip("needs PostgreSQL's client")
    played = await backed_up_before_a_move(world, lambda: turnkeeper("backup", "copy"))
    code, said = await turnkeeper("restore", "copy")
    assert (code, "already using" in said) == (2, True)
    await world.stop()
    (tmp_path / "torn").write_bytes((tmp_path / "copy").read_bytes()[:-200])
    assert (await turnkeeper("restore", "torn"))[0] == 2
    assert (await turnkeeper("restore", "copy"))[0] == 0
    assert [rights(path) for path in tmp_path.glob("copy*")] == [0o600, 0o600]
    assert await move_is_open_again(world, *played)


@pytest.mark.unmigrated
async def test_a_postgresql_backup_from_before_an_upgrade_is_restored_after_it(postgres, stopped_world, turnkeeper):
    if not shutil.which("pg_restore"):
        pytest.skip("needs PostgreSQL's client")
    async with TortoiseContext():
        await migrate(config=tortoise_config(postgres), target="turnkeeper.0001_initial")
    assert (await turnkeeper("backup", "copy"))[0] == 0
    await stopped_world.start()
    await stopped_world.stop()
    assert (await turnkeeper("restore", "copy"))[0] == 0
    await stopped_world.start()
    assert "d20" in (await stopped_world.user().say("/roll d20")).text


def test_the_image_has_the_client_of_the_server_in_compose():
    (client,) = re.findall(r"postgresql-client-(\d+)", (ROOT / "Dockerfile").read_text("utf-8"))
    assert re.findall(r"image: postgres:(\d+)", (ROOT / "compose.yaml").read_text("utf-8")) == [client]


async def test_a_daily_copy_is_made_by_the_running_bot_restored_and_played_on(
    sqlite_file, stopped_world, turnkeeper, tmp_path, monkeypatch
):
    monkeypatch.setattr(backups, "_FIRST_AFTER", 0)
    monkeypatch.setattr(backups, "RETRY_MINUTES", 0.001)
    world, copy = stopped_world, tmp_path / "backups/turnkeeper.db.daily-20300115"
    world.set_time(START.replace(hour=23))
    await world.start()

    async def midnight():
        await world.skip(hours=1)
        await eventually(copy.exists)

    played = await backed_up_before_a_move(world, midnight)
    await world.stop()
    assert (await turnkeeper("restore", str(copy)))[0] == 0
    assert await move_is_open_again(world, *played)


@pytest.mark.unmigrated
@pytest.mark.skipif(sys.platform == "win32", reason="about POSIX rights")
async def test_only_the_owner_can_read_the_database_and_any_copy_even_a_draft(
    sqlite_file, world, turnkeeper, tmp_path, monkeypatch
):
    drafts, check = [], files._ensure_sound
    monkeypatch.setattr(
        files, "_ensure_sound", lambda copy: (drafts.extend(map(rights, tmp_path.rglob("*.part"))), check(copy))
    )
    backups.DailyBackups.of(world.settings()).keep_up(world.clock.now())
    await turnkeeper("backup", "copy")
    assert {rights(path) for path in (sqlite_file, tmp_path / "turnkeeper.db-wal")} == {0o600}
    await world.stop()
    sqlite_file.chmod(0o644)
    await turnkeeper("restore", "copy")
    copies = [*tmp_path.glob("backups/*"), tmp_path / "copy", *tmp_path.glob("*before-restore*"), sqlite_file]
    assert (drafts, set(map(rights, copies)), rights(tmp_path / "backups")) == ([0o600] * 3, {0o600}, 0o700)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("backup", "notes"), "exists already"),
        (("backup", "nowhere/copy"), "no folder"),
        (("backup", "copy"), "no database"),
        (("restore", "copy"), "no file"),
        (("restore", "notes"), "not a database"),
        (("restore", "empty"), "not a Turnkeeper database"),
    ],
)
@pytest.mark.unmigrated
async def test_what_cannot_be_done_is_refused_with_the_reason(sqlite_file, turnkeeper, tmp_path, arguments, reason):
    (tmp_path / "notes").write_text("Some notes. " * 100)
    (tmp_path / "empty").touch()
    code, said = await turnkeeper(*arguments)
    assert code == 2
    assert reason in said
    assert {path.name for path in tmp_path.iterdir()} <= {"notes", "empty", "turnkeeper.db.lock"}

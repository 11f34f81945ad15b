import asyncio
import shutil
import subprocess

import pytest

from bot.cli import main
from tests.bot.world import worded


@pytest.fixture
def turnkeeper(database_url, monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", database_url)

    async def run(*arguments):
        return await asyncio.to_thread(main, arguments), "".join(capsys.readouterr())

    return run


async def backed_up_before_a_move(world, turnkeeper):
    ann = world.user()
    await ann.say("/hunt")
    await ann.press(worded("cats-take-ready"))
    card = ann.chat.card
    assert (await turnkeeper("backup", "copy"))[0] == 0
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
    played = await backed_up_before_a_move(world, turnkeeper)
    code, said = await turnkeeper("restore", "copy")
    assert (code, "already using" in said) == (2, True)
    # The log that a crash would leave behind, with the later move in it.
    log = (tmp_path / "turnkeeper.db-wal").read_bytes()
    await world.stop()
    (tmp_path / "turnkeeper.db-wal").write_bytes(log)
    assert (await turnkeeper("restore", "copy"))[0] == 0
    assert list(tmp_path.glob("*before-restore*"))
    assert await move_is_open_again(world, *played)


async def test_a_backup_of_postgresql_is_restored_and_played_on(postgres, world, turnkeeper):
    if not shutil.which("pg_restore"):
        pytest.skip("needs PostgreSQL's client")
    played = await backed_up_before_a_move(world, turnkeeper)
    await world.stop()
    restore = ["pg_restore", "--clean", "--if-exists", "--single-transaction", "--no-owner", "-d", postgres, "copy"]
    await asyncio.to_thread(subprocess.run, restore, check=True)
    assert await move_is_open_again(world, *played)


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

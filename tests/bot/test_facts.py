"""What has happened is stored as data, and put into words only when it is shown."""

import sqlite3
from contextlib import closing

import pytest

from bot.render import texts
from bot.storage.files import sqlite_path
from tests.bot.group_fight import group_fight
from tests.bot.hunting import begin_hunt


@pytest.fixture
def reword(monkeypatch):
    def forget_the_words():
        texts._bundle.cache_clear()
        texts._formatted.cache_clear()

    def change(old, new):
        real = texts.sources
        assert any(old in source for source in real("en").values())
        monkeypatch.setattr(
            texts, "sources", lambda language: {k: v.replace(old, new) for k, v in real(language).items()}
        )
        forget_the_words()

    yield change
    forget_the_words()


async def test_a_change_of_language_redraws_a_fights_card_at_once_with_its_story(world):
    group, ash, fern = await group_fight(world, 2)
    await ash.press("Swat", group)
    for player in (ash, fern):
        await player.press("Seal", group)
    card = group.card
    assert "Swat 4" in card.text
    await ash.say("/lang ru", group)
    assert not {
        word
        for word in card.text.replace(":", " ").replace(",", " ").replace(".", " ").split()
        if word.isascii() and word.isalpha()
    } - {"Ash", "Fern"}
    assert card.text.count("\n") > 8


async def test_a_change_of_language_redraws_a_private_hunt_at_once(world):
    ann = world.user()
    card = await begin_hunt(ann)
    await ann.say("/lang ru")
    assert "охот" in card.text.lower()


async def test_the_log_tells_a_gms_acts_in_todays_words_and_language(world, reword):
    group, ash, _ = await group_fight(world, 2)
    await ash.say("/gm", group)
    await ash.press("Scenes", group)
    await ash.press("Skip the move", group)
    reword("Move skipped", "Passed over")
    assert "Passed over: Ash" in (await ash.say("/log", group)).document.content.decode()
    await ash.say("/lang ru", group)
    assert "Passed over" not in (await ash.say("/log", group)).document.content.decode()


async def test_forget_finds_every_row_by_an_index(world):
    if not (path := sqlite_path(world.database_url)):
        pytest.skip("reads SQLite's plans")
    from tests.operations.test_power_cuts import connection_of

    group, _, fern = await group_fight(world, 2)
    await fern.say("/start")
    await fern.say("/forget", group)
    statements, connection = set(), await connection_of(world)
    connection.set_trace_callback(statements.add)
    await fern.press("Yes, delete", group)
    connection.set_trace_callback(None)
    with closing(sqlite3.connect(path)) as reader:
        scans = {
            sql
            for sql in statements
            for row in reader.execute(f"EXPLAIN QUERY PLAN {sql}")
            if row[3].startswith("SCAN")
        }
    assert any(sql.startswith('DELETE FROM "players"') for sql in statements)
    assert not scans

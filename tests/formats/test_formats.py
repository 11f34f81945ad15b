"""Whatever a release has stored opens whole, and plays on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.app.playground.chats import BOT, Chat
from bot.campaign.character import Character
from bot.campaign.scenes.live_scene import ENTRIES
from bot.storage.files import sqlite_path
from bot.storage.models import ChatLinkRow, MoveRow, PlayerRow
from engine.referee.intervention import Join
from tests.bot.group_fight import running_scenes, stored
from tests.bot.world import Player
from tests.formats.pressing import load, move

FORMATS = sorted(Path(__file__).parent.glob("*.sql"))
FIRST_ID = 5_000_000_000


def restore(dump, url):
    if not (path := sqlite_path(url)):
        pytest.skip("the stored formats are SQLite dumps")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text("utf-8"))
        return connection.execute("select count(*) from characters").fetchone()[0]


async def meet_again(world):
    world.telegram.next_update_id = 1_000_000
    rows = await stored(world, PlayerRow.all)
    players = {row.id: Player(world, row.id - FIRST_ID, row.name, row.language) for row in rows}
    members = dict.fromkeys([BOT, *players.values()], "member")
    for chat in await stored(world, ChatLinkRow.all):
        world.telegram.chats.setdefault(chat.id, Chat(chat.id, "supergroup", chat.title, members))
    return players


def test_the_first_format_is_kept():
    assert FORMATS[0].name == "1.sql"


@pytest.mark.parametrize("dump", FORMATS, ids=lambda path: path.stem)
@pytest.mark.unmigrated
async def test_a_stored_database_opens_and_each_scene_plays_on(stopped_world, dump):
    world = stopped_world
    characters = restore(dump, world.database_url)
    await world.start()
    players = await meet_again(world)
    assert len(await stored(world, Character.where)) == characters
    for row in await stored(world, MoveRow.all):
        assert (entries := ENTRIES.validate_json(row.entries))
        assert row.seating == any(each.setup or isinstance(each.intervention, Join) for each in entries)
    scenes = await running_scenes(world)
    assert len({live.scene.kind_name for live in scenes}) >= 7
    for live in scenes:
        player = players[live.scene.controller(live.scene.awaited[0]).player]
        await player.say("/turn", world.telegram.chats[live.place.chat_id])
        for _ in live.scene.awaited:
            await move(world, live.row.id, players)
        assert (await load(world, live.row.id)).scene.step > live.scene.step, live.scene.kind_name
    await world.skip(days=3)

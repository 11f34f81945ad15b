"""Each "no" in the table of `docs/privacy.md`."""

import json

import pytest

from bot.campaign.character import Character
from bot.render.buttons import OpenClan
from bot.storage.models import CharacterRow
from tests.bot.community.forest import HUNTER, character, chat_of, link, push
from tests.bot.features.transfer.test_moving_in import exported, load
from tests.bot.group_fight import stored
from tests.bot.world import Key, worded

pytestmark = pytest.mark.usefixtures("files_read_here")


@pytest.fixture
async def table(world):
    """A GM and a member at home, and the admin of a guest chat."""
    forest, ash, fern = await chat_of(world, "Forest", Ash=HUNTER, Fern=HUNTER)
    river, reed = await chat_of(world, "River", Reed=HUNTER)
    fern.name = "Realname"
    await link(ash, forest, reed, river)
    await fern.say("/me", forest)
    return forest, ash, fern, river, reed


def shown_in(*chats):
    said = (each for chat in chats for each in chat.from_bot)
    return "\n".join(f"{each}{each.document.content if each.document else ''}" for each in said)


async def test_only_a_gm_gets_the_table_and_only_in_private(table):
    forest, ash, fern, river, reed = table
    for player, chat in ((fern, forest), (reed, river)):
        assert "Only a GM" in (await player.say("/export table", chat)).text
        assert "Only a GM" in await player.press(Key(chat.last, f"export:{player.id}:table"))
        assert "📦 Whole table" not in (await player.say("/export", chat)).labels
    assert "Open our private chat" in (await ash.say("/export table", forest)).text
    assert not any(each.document for chat in (forest, river, fern.chat, reed.chat) for each in chat.from_bot)
    assert json.loads((await ash.say("/start file")).document.content)["version"] == 3


@pytest.mark.parametrize("what", ["table", "cats", "cats house"])
async def test_no_file_holds_a_players_id_or_name_or_orders(world, table, what):
    forest, ash, fern, river, reed = table
    await stored(world, lambda: CharacterRow.all().update(orders='{"secret":"lie-low"}'))
    file = (await exported(ash, forest, what)).decode()
    hidden = (ash.id, fern.id, reed.id, -forest.id, -river.id, "Realname", "lie-low")
    assert [each for each in hidden if str(each) in file] == []


async def test_only_a_gm_sees_who_plays_whom_and_when(table):
    forest, ash, fern, river, reed = table
    for player, chat in ((fern, forest), (reed, river)):
        assert "Only" in await push(player, chat, OpenClan(0, "players"))
    await push(ash, forest, OpenClan(0, "players"))
    assert "Realname · today" in forest.last.text


async def test_a_scene_is_shown_only_in_its_own_chats(world, table):
    forest, ash, fern, river, reed = table
    await fern.say("/hunt", forest)
    await reed.say("/hunt")
    for player, chat, scene in ((reed, river, 1), (ash, forest, 2), (fern, forest, 2)):
        before = shown_in(chat, player.chat)
        for route in ("show", "log"):
            assert await player.press(Key(chat.last, f"{route}::{scene}"))
        assert shown_in(chat, player.chat) == before


async def test_a_private_table_is_its_players_alone(world, table):
    forest, ash, fern, *_ = table
    await fern.press((draft := await fern.say("/new cat Hidden")).labels[0], draft)
    await ash.say("/me Hidden", forest)
    assert await ash.press(Key(forest.last, f"view:{ash.id}:{(await character(world, 'Hidden')).id}"))
    assert b"Hidden" not in await exported(ash, forest, "table")
    assert "Hidden" not in shown_in(forest)


@pytest.mark.parametrize("version", [2, 3])
async def test_a_strangers_file_names_nobody_and_binds_nobody_until_they_agree(world, table, version):
    forest, ash, fern, *_ = table
    file = json.loads(await exported(ash, forest, "table")) | {"version": version}
    for one in file["characters"] if version == 2 else ():
        del one["id"], one["player"], one["claimed"]
        one["owner"] = fern.id
    own = await world.group(stranger := world.user("Eve"), title="Mine")
    await load(stranger, own, json.dumps(file))
    await push(stranger, own, OpenClan(0, "players"))
    assert "Realname" not in shown_in(own)
    assert len(await world.inside(Character.where(owner=fern.id))) == 1
    world.telegram.join(fern, own)
    await fern.press("⭐ Fern", await fern.say("/claim", own))
    assert len(await world.inside(Character.where(owner=fern.id))) == 2


async def test_a_file_from_before_a_forgetting_does_not_bring_the_player_back(world, table):
    forest, ash, fern, *_ = table
    file = await exported(ash, forest, "table")
    await fern.press(worded("forget-yes"), await fern.say("/forget"))
    await load(ash, forest, file)
    assert str(fern.id) not in str(await stored(world, lambda: CharacterRow.all().values()))
    assert (await character(world, "Fern")).owner is None

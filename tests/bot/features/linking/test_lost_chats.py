"""The bot is removed from one of a table's chats."""

import pytest

from tests.bot.community.forest import HUNTER, chat_of, link
from tests.bot.world import worded
from tests.engine.cats.cats import cat


@pytest.fixture
async def linked(world):
    forest, ash = await chat_of(world, "Forest", Ash=HUNTER)
    river, reed = await chat_of(world, "River", Reed=cat(9, 9, (9, 6)))
    world.telegram.join(ash, river)
    await ash.say("/start")
    await link(ash, forest, reed, river)
    return forest, ash, river, reed


async def set_status(world, chat, status, by, **how):
    world.telegram.set_bot_status(chat, status, by, **how)
    await world.quiet()


async def test_the_gms_are_told_the_chat_is_marked_and_its_digest_comes_home(world, linked):
    forest, ash, river, reed = linked
    await set_status(world, river, "kicked", reed)
    assert all("removed from “River”" in chat.last.text for chat in (forest, ash.chat))
    assert "River · ⚠️" in (await ash.say("/link", forest)).text
    await world.night()
    assert "Reed" in forest.last.text
    await set_status(world, river, "member", reed)
    assert "⚠️" not in (await ash.say("/link", forest)).text


async def test_a_refused_digest_tells_it_when_telegram_has_not(world, linked):
    forest, _, river, reed = linked
    await set_status(world, river, "kicked", reed, notify=False)
    await world.night()
    assert "removed from “River”" in forest.last.text


async def test_the_home_chats_gms_still_govern_the_others(world, linked):
    forest, ash, river, reed = linked
    await set_status(world, forest, "kicked", ash)
    assert "home chat" in river.last.text
    await world.restart()
    await ash.press(worded("clan-manage"), await ash.say("/clan", river))
    assert "Only" in (await reed.say("/gm", river)).text

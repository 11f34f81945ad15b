"""What a GM does reaches the players and the chats that it concerns."""

import pytest

from tests.bot.community.forest import HUNTER, character, chat_of, link
from tests.bot.features.gm.helpers import gm
from tests.bot.games.cats.clan import give_cat
from tests.bot.world import worded


@pytest.fixture
async def linked(world):
    forest, ash = await chat_of(world, "Forest", Ash=HUNTER)
    river, reed = await chat_of(world, "River", Reed=HUNTER.shifted("strength", lost=2))
    await link(ash, forest, reed, river)
    await reed.say("/start")
    return forest, ash, river, reed


async def test_a_linked_chat_and_the_player_hear_of_a_death_and_of_who_plays_now(world, linked):
    forest, ash, river, reed = linked
    await give_cat(world, reed, forest, "Moth", HUNTER)
    await reed.press("Reed", await reed.say("/me", river))
    await gm(ash, forest, worded("gm-characters"), "Reed", worded("act-kill"))
    assert "Reed" in river.last.text
    assert reed.chat.last.text == f"River\n{river.last.text}"
    for _ in range(2):
        await reed.say("/hunt", river)
    assert river.transcript.count("Reed is out of play, so Moth plays now") == 1
    assert (await character(world, "Moth")).scene_id


async def test_a_called_night_is_told_in_each_chat_and_to_those_who_healed(linked):
    forest, ash, river, reed = linked
    heard = len(river.from_bot)
    await gm(ash, forest, worded("gm-night"), worded("gm-night-yes"))
    assert river.from_bot[heard].text in forest.transcript
    assert reed.chat.last.text.startswith("🌅 Morning · River\n\nReed")

"""Where a clan's day meets the other features."""

import pytest

from bot.campaign.character import Character
from engine.cats.life.memory import Life
from tests.bot.community.forest import HUNTER, link
from tests.bot.games.cats.clan import give_cat, sheet_of
from tests.bot.games.cats.days import APPRENTICE, living_clan, play_duty
from tests.bot.world import button, worded

pytestmark = pytest.mark.life


async def test_a_newcomer_who_makes_a_cat_is_led_back_to_the_day(world):
    group, _ = await living_clan(world, Ash=HUNTER)
    world.telegram.join(bob := world.user("Bob"), group)
    await bob.press(worded("cats-duty-camp"), group)
    await bob.press(worded("new-own"), group)
    await bob.press("🐭", group.last)
    await bob.press(worded("go-on"), group)
    assert group.last.text.startswith("🏕")


async def test_an_archived_cat_has_no_duties(world):
    group, ash = await living_clan(world, Ash=HUNTER)

    async def archive(work):
        await (await Character.where(name="Ash"))[0].write(archived=True)

    await world.inside(world.app.write(archive))
    assert "archive" in await ash.press(worded("cats-duty-camp"), group)
    assert await sheet_of(world, "Ash") == HUNTER


async def test_a_meal_from_the_pile_shows_on_the_card(world):
    group, ash = await living_clan(world, Ash=HUNTER)
    await play_duty(ash, group, "camp")
    await world.night()
    card = group.last

    async def tire(work):
        (cat,) = await Character.where(name="Ash")
        await cat.set_sheet(cat.sheet.shifted("strength", spent=1), work.now)

    await ash.press(worded("cats-duty-hunt"), card)
    await ash.press(worded("cats-duty-hunt-now"), group)
    for _ in range(2):
        await ash.press(worded("cats-duty-hunt-again"), group)
    await world.inside(world.app.write(tire))
    before, pile = card.text, await ash.say("/pile", group)
    await ash.press(pile.labels[0], pile)
    assert card.text != before


async def test_a_linked_chat_keeps_its_day_and_takes_it_away_again(world):
    forest, ash = await living_clan(world, Ash=HUNTER)
    river, reed = await living_clan(world, Reed=HUNTER)
    stale = button(worded("cats-duty-camp"), river)
    await link(ash, forest, reed, river)
    await reed.press(stale)
    await play_duty(reed, river.last)
    before = len(forest.from_bot)
    await world.night()
    assert "day 2" in river.last.text
    assert len(forest.from_bot) == before
    await reed.say("/link", river)
    for key in ("unlink-chat", "unlink-do"):
        await reed.press(worded(key), river)
    assert "day 2" in (await reed.say("/day", river)).text


async def test_a_trained_apprentice_goes_from_its_day_to_its_ceremony(world):
    ann = world.user("Ann")
    await ann.say("/start")
    await give_cat(world, ann, ann.chat, "Fernpaw", APPRENTICE.but(life=Life(training=50)))
    await ann.press(worded("go-ceremony"), await ann.say("/day"))
    await ann.press(worded("cats-ceremony-keep"))
    assert (await sheet_of(world, "Fernpaw")).rank == "warrior"

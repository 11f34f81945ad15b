"""Wounds in a clan's day, and how little of that day the chat hears."""

import pytest

from bot.games.cats.life.views.buttons import CallHealer, Tend
from tests.bot.community.forest import HUNTER, push
from tests.bot.features.scenes.panels.playing import panel
from tests.bot.features.transfer.test_moving_in import exported, load
from tests.bot.games.cats.clan import give_cat, sheet_of
from tests.bot.games.cats.days import APPRENTICE, HEALER, living_clan, play_duty
from tests.bot.world import button, offers, worded

pytestmark = pytest.mark.life
HURT = HUNTER.shifted("strength", lost=3)


async def through(player, card, *keys):
    """From the card, on that player's panel."""
    await player.press(worded("cats-day-own"), card)
    for key in keys:
        await player.press(worded(key), panel(player, card.chat))
    return panel(player, card.chat)


async def in_camp(player, group):
    await player.press(worded("cats-duty-camp"), group.last)
    await play_duty(player, panel(player, group))


@pytest.mark.panels
async def test_a_week_of_hunts_lessons_and_healing_is_one_message_a_day(world):
    group, reed, ash, fern = await living_clan(world, Reed=HEALER, Ash=HURT, Fern=APPRENTICE)
    card, public = group.last, len(group.from_bot)
    await through(ash, card, "go-heal", "cats-heal-call")
    assert "Waiting for a healer: Ash" in card.text
    await fern.press(worded("cats-duty-lesson"), card)
    await play_duty(fern, panel(fern, group))
    for hunter in (ash, fern):
        await hunter.press(worded("cats-duty-hunt"), card)
        assert not offers(worded("cats-duty-hunt-by-steps"), panel(hunter, group))
        await hunter.press(worded("cats-duty-hunt-now"), panel(hunter, group))
        for _ in range(2):
            await hunter.press(worded("cats-duty-hunt-again"), panel(hunter, group))
    bids = await through(reed, card, "cats-heal-treat")
    await reed.press(key := button(worded("cats-heal-mends"), bids))
    assert "✍️" in bids.text
    assert await reed.press(key)
    assert (await sheet_of(world, "Ash")).wounds < HURT.wounds
    assert "Reed brings herbs, and Ash is on the mend" in card.text
    assert "Herbs: 2" in card.text
    assert "Waiting" not in card.text
    for day in range(1, 8):
        await in_camp(reed, group)
        await world.night()
        assert len(group.from_bot) == public + day
    assert "goal" in group.last.text
    assert "🥇" in group.last.text


@pytest.mark.panels
async def test_a_call_stands_for_two_days_and_nobody_is_treated_unasked(world):
    group, reed, ash = await living_clan(world, Reed=HEALER, Ash=HUNTER.shifted("strength", lost=3))
    assert not offers(worded("cats-heal-treat"), await through(reed, group.last))
    assert await push(reed, group, Tend(1, 2))
    await through(ash, group.last, "go-heal", "cats-heal-call")
    for waits in (True, False):
        await in_camp(reed, group)
        await world.night()
        assert offers(worded("cats-heal-treat"), await through(reed, group.last)) == waits


@pytest.mark.panels
async def test_a_healer_treats_itself_and_the_bots_healer_comes_at_once(world):
    group, reed, ash = await living_clan(world, Reed=HEALER.shifted("strength", lost=1), Ash=HURT)
    card = group.last

    async def allow(work):
        await (await work.table_at(group.id)).change_rules("cats", npc_healer=True)

    await world.inside(world.app.write(allow))
    await through(reed, card, "go-heal", "cats-heal-self", "cats-heal-mends")
    assert "Herbalist" in (await through(ash, card, "go-heal", "cats-heal-bot")).text
    assert not (await sheet_of(world, "Reed")).hurt
    assert (await sheet_of(world, "Ash")).wounds < HURT.wounds
    assert group.last is card


async def test_a_lone_cat_is_treated_by_its_clans_healer(world):
    ann = world.user("Ann", "ru")
    await ann.say("/start")
    await give_cat(world, ann, ann.chat, "Пепел", HURT)
    await ann.say("/heal")
    await ann.press("Пижма")
    assert "Лечит Пижма" in ann.chat.last.text


@pytest.mark.panels
async def test_a_healer_who_types_heal_is_led_to_the_days_calls(world):
    group, reed, ash = await living_clan(world, Reed=HEALER, Ash=HURT)
    await through(ash, group.last, "go-heal", "cats-heal-call")
    await reed.press(worded("cats-day-own"), await reed.say("/heal", group))
    assert offers(worded("cats-heal-treat"), group.last)


@pytest.mark.usefixtures("files_read_here")
async def test_a_call_travels_with_the_table_and_a_healing_in_the_chat_answers_it(world):
    group, reed, ash = await living_clan(world, Reed=HEALER, Ash=HURT)
    card = group.last
    await push(ash, group, CallHealer(2, aloud=True))
    await load(reed, copy := await world.group(reed), await exported(reed, group, "table"))
    assert "Waiting for a healer: Ash" in (await reed.say("/day", copy)).text
    await ash.say("/heal", group)
    await reed.press(worded("cats-heal-treat"), await reed.say("/heal", group))
    assert "Herbs: 2" in card.text
    assert "Waiting" not in card.text

"""Nobody loses a move, a night or the way back through no fault of their own."""

import pytest

from bot.campaign.scenes.live_scene import MOST_SCENES_A_CHAT
from bot.storage.models import TableRow
from engine.cats.system import SYSTEM
from tests.bot.features.gm.helpers import gm, scene
from tests.bot.games.cats.clan import give_cat
from tests.bot.games.cliche.test_battle import party, set_out
from tests.bot.group_fight import awaited, clan, group_fight, make_cat, start_fight, stored
from tests.bot.world import button, worded

CAT = SYSTEM.builds(SYSTEM.rules())["hunter"]


async def test_a_player_who_is_away_can_come_back_after_playing_elsewhere(world):
    group, ash, fern = await group_fight(world, 2)
    await ash.say("/away")
    await ash.press(worded("away-play-on"))
    await ash.say("/battle")
    await ash.press(worded("cliche-take-ready"))
    await ash.say("/away")
    await ash.press(worded("away-back"), ash.chat.last)
    await fern.press(worded("cats-fight-wait"), group)
    assert (await scene(world)).awaited == (1,)


async def test_away_with_no_scene_says_that_nobody_is_waiting(world):
    assert "nobody is waiting" in (await world.user().say("/away")).text


async def test_days_asked_for_end_with_the_players_own_answer(world):
    group, ash, _ = await group_fight(world, 2)
    await ash.press(worded("cats-fight-swat"), group)
    await ash.say("/away")
    await ash.press(worded("away-days", days=7))
    await ash.press(worded("pad-seal"), group)
    assert "waited for until" not in (await ash.say("/away")).text
    await world.skip(hours=25)
    assert "Fern ran out of time" in group.transcript


async def test_giving_orders_breaks_a_run_of_missed_deadlines(world):
    group, ash, fern = await group_fight(world, 2)
    await world.skip(hours=25)
    await ash.press("Orders", group)
    await ash.press(worded("stance-name-bold"), group)
    await fern.press(worded("cats-fight-wait"), group)
    await world.skip(hours=25)
    assert await awaited(world) == ["Fern"]


@pytest.mark.parametrize("nudge", ["away", "orders and a night"])
async def test_a_paused_scene_stands_still_and_plays_on_when_resumed(world, nudge):
    group, ash, fern = await group_fight(world, 2)
    await ash.press(worded("cats-fight-swat"), group)
    await ash.press(worded("pad-seal"), group)
    await gm(ash, group, worded("gm-scenes"), worded("gm-pause"))
    step = (await scene(world)).step
    if nudge == "away":
        await fern.say("/away")
        await fern.press(worded("away-play-on"))
    else:
        await fern.say("/orders")
        await fern.press(worded("stance-name-bold"))
        await world.night()
    assert (await scene(world)).step == step
    await gm(ash, group, worded("gm-scenes"), worded("gm-resume"))
    assert (await scene(world)).step > step


@pytest.mark.parametrize(("old", "new"), [("23:00", "6:00"), ("6:00", "10:00"), ("6:00", "4:00"), ("4:00", "22:00")])
async def test_one_night_is_one_day_however_its_hour_is_moved(world, old, new):
    ann = world.user()
    await make_cat(ann, ann.chat)
    days = []
    for hour in (old, new, new):
        await ann.say("/settings")
        for label in ("Night", "Hour of recovery", hour):
            await ann.press(label)
        days.append((await stored(world, TableRow.get)).day)
        await world.night()
    assert days == [days[0], days[0] + 1, days[0] + 2]


async def test_turn_in_a_group_tells_where_a_busy_character_is(world):
    group, (ash,) = await clan(world, 1)
    await ash.say("/fight")
    assert "already in a scene" in (await ash.say("/fight", group)).text
    await ash.press(worded("go-turn"), group)
    assert "private chat" in group.last.text


async def test_a_bystanders_turn_does_not_carry_a_fight_off_to_another_topic(world):
    group, (ash, fern, reed) = await clan(world, 3)
    topic, other = world.telegram.topic(group), world.telegram.topic(group)
    await start_fight(world, group, [ash, fern], topic=topic)
    assert "To move: Ash" in (await reed.say("/turn", group, topic=other)).text
    await reed.press("Ash, Fern", group)
    assert group.card.topic == topic


async def test_an_older_draft_does_not_make_the_character_of_a_newer_one(world):
    ann = world.user()
    await ann.say("/new cat Ash")
    older = button(worded("cats-build-hunter"), ann.chat)
    await ann.say("/new cat Fern")
    await ann.press(older)
    assert older.message.text.startswith("Ash ·")


async def test_every_character_of_a_player_with_many_groups_can_be_reached(world):
    ann = world.user()
    for number in range(4):
        group = await world.group(ann, title="🐈" * 64)
        for each in range(10):
            await give_cat(world, ann, group, f"{'🐈' * 22}{number}{each}", CAT)
    await ann.say("/me")
    for _ in range(3):
        await ann.press("»")
    await ann.press("🐈39")
    assert "🐈39" in ann.chat.last.text


async def test_a_double_press_seals_for_one_of_a_players_seats(world):
    group, ash, _ = await group_fight(world, 2)
    await gm(ash, group, worded("gm-scenes"), worded("gm-seats"), "Fern", worded("gm-substitute"), "Ash")
    await ash.press(worded("cats-fight-swat"), group)
    await ash.press(worded("pad-seal"), group)
    assert "🎭" in await ash.press(worded("pad-seal"), group)
    await ash.press(worded("pad-as", name="Fern"), group)
    assert await ash.press(worded("pad-seal"), group) == "✅ Jump 4 · free · Fern"


async def test_turn_lists_the_most_scenes_with_the_longest_names(world):
    players = [world.user(f"P{number}") for number in range(MOST_SCENES_A_CHAT)]
    group = await world.group(*players)
    for number, player in enumerate(players):
        await give_cat(world, player, group, f"{'🐈' * 22}{number}", CAT)
        await player.say("/hunt", group)
    await players[0].say("/turn", group)
    await players[0].press(worded("turn-more"), group)
    assert "🐈19" in group.last.text


async def test_a_player_whose_sealed_choice_falls_through_is_called_and_gets_a_whole_deadline(world):
    group, ash, fern, reed = await group_fight(world, 3)
    pounce = [(ash, "Pounce: Fern"), (ash, "+3"), (ash, "Seal"), (fern, "Seal"), (ash, "Seal"), (fern, "Seal")]
    for player, label in (*pounce, (reed, "tangle"), (ash, "🎯 Reed"), (ash, "Seal")):
        await player.press(label, group)
    await world.skip(hours=23)
    earlier = group.card
    world.telegram.leave(reed, group)
    await world.quiet()
    assert group.card is not earlier
    assert ash.id in group.card.mentions
    await world.skip(hours=2)
    assert await awaited(world) == ["Ash", "Fern"]
    assert "ran out of time" not in group.transcript


async def test_the_defaults_button_confirms_a_draft_even_after_another_answer_and_when_pressed_twice(world):
    group, ann, bob = await party(world, "Soldier", "Archer")
    await set_out(group, ann, [bob], "4/6/3")
    await ann.press("No split", group)
    await ann.press(worded("cliche-retreat"), group)
    drafted = (await ann.press("Heavy", group)).splitlines()[0]
    for _ in range(2):
        assert await ann.press(worded("cliche-fight-on"), group) == drafted.replace("✏️", "✅")

"""What a player hears in private, and what the group hears for those who do not."""

import pytest

from engine.cats.rules import CatRules
from tests.bot.features.gm.helpers import undo
from tests.bot.features.scenes.panels.playing import by_panel, card, gathered, links, marked
from tests.bot.games.cats.clan import clan, give_cat, sheet_of
from tests.bot.world import button, worded

pytestmark = pytest.mark.panels

BUILDS = CatRules().content.builds


def hurt(sheet, wounds=2):
    return sheet.shifted("strength", lost=wounds)


async def ferns_move(world, **how):
    group, ash, fern = await gathered(world, "cats", **how)
    await world.skip(minutes=5)
    await by_panel(ash, group)
    return group, ash, fern


async def test_the_move_comes_with_its_panel_and_a_link_in_place_of_a_mention(world):
    group, _, fern = await ferns_move(world, opened_the_bot=True)
    assert "Your move" in fern.chat.last.text
    assert len(marked(fern.chat.last)) == 1
    assert links(fern.chat.last) == [f"https://t.me/c/{str(group.id)[4:]}/{card(group).id}"]
    assert not card(group).mentions


async def test_a_basic_group_has_no_link_but_is_named(world):
    _, _, fern = await ferns_move(world, opened_the_bot=True, kind="group")
    assert "Clan" in fern.chat.last.text
    assert not links(fern.chat.last)


async def test_others_are_mentioned_and_offered_the_private_chat_once(world):
    group, _, fern = await ferns_move(world)
    assert card(group).mentions == [fern.id]
    assert links(card(group))
    await fern.say("/turn", group)
    assert not links(card(group))
    assert not fern.chat.from_bot


async def test_a_player_who_was_at_the_table_is_told_once_they_have_left_it(world):
    group, ash, fern = await gathered(world, "cats", opened_the_bot=True)
    await by_panel(ash, group)
    assert "Your move" not in fern.chat.transcript
    await world.skip(minutes=4)
    await world.skip(hours=1)
    assert fern.chat.transcript.count("Your move") == 1


async def test_the_one_reminder_comes_in_private(world):
    group, _, fern = await ferns_move(world, opened_the_bot=True)
    public = len(group.from_bot)
    for _ in range(4):
        await world.skip(hours=5)
    assert fern.chat.transcript.count("running out") == 1
    assert len(group.from_bot) == public


async def test_a_notice_outlasts_a_restart(world):
    group, ash, fern = await gathered(world, "cats", opened_the_bot=True)
    await world.skip(minutes=5)
    await world.inside(world.app.sender.stop(0))
    await by_panel(ash, group)
    assert "Your move" not in fern.chat.transcript
    await world.restart()
    assert fern.chat.transcript.count("Your move") == 1
    assert links(fern.chat.last)


@pytest.mark.parametrize("told_of_it", [True, False])
async def test_a_player_who_blocks_the_bot_is_mentioned_and_not_tried_again(world, told_of_it):
    group, ash, fern = await gathered(world, "cats", opened_the_bot=True)
    world.telegram.set_bot_status(fern.chat, "kicked", fern)
    if not told_of_it:
        world.telegram.updates.pop()
    await world.skip(minutes=5)
    await by_panel(ash, group)
    assert card(group).mentions == [fern.id]
    sent = world.api.calls["sendMessage"]
    await world.skip(hours=19)
    assert world.api.calls["sendMessage"] == sent + 1
    assert group.last.mentions == [fern.id]


async def test_a_kind_that_is_switched_off_goes_back_to_a_mention(world):
    group, ash, fern = await gathered(world, "cats", opened_the_bot=True)
    await fern.say("/notify")
    await fern.press(worded("notify-move"))
    await world.skip(minutes=5)
    await by_panel(ash, group)
    assert "▫️ It is my move" in fern.chat.last.labels
    assert card(group).mentions == [fern.id]


@pytest.mark.parametrize(("zone", "silent"), [("UTC", False), ("UTC-7", True)])
async def test_quiet_hours_are_the_players_own(world, zone, silent):
    group, ash, fern = await gathered(world, "cats", opened_the_bot=True)
    await fern.say("/notify")
    for label in ("Quiet", "23:00–8:00", "Quiet", "🕰", "Another"):
        await fern.press(label)
    await fern.say(zone)
    await world.skip(minutes=5)
    await by_panel(ash, group)
    assert "Your move" in fern.chat.last.text
    assert fern.chat.last.silent == silent


async def test_a_call_reaches_the_healers_and_one_heals_from_the_notice(world):
    fighter, healer = BUILDS["fighter"].sheet(), BUILDS["healer"].sheet()
    group, ash, fern, moth, reed = await clan(world, Ash=hurt(fighter), Fern=healer, Moth=healer, Reed=fighter)
    for player in (fern, reed):
        await player.say("/start")
    await ash.say("/heal", group)
    assert group.last.mentions == [moth.id]
    assert "wanted" not in reed.chat.transcript
    answer = button(worded("notice-help", name="Fern"), fern.chat)
    await fern.press(answer)
    assert (await sheet_of(world, "Ash")).wounds < 2
    assert "closed" in await fern.press(answer)


async def test_the_morning_is_one_message_for_all_of_a_players_cats(world):
    fighter = BUILDS["fighter"].sheet()
    group, ash, fern = await clan(world, Ash=hurt(fighter, 3), Fern=hurt(fighter))
    await give_cat(world, ash, group, "Soot", hurt(fighter, 1))
    await ash.say("/start")
    await world.night()
    _, morning = ash.chat.from_bot
    assert all(words in morning.text for words in ("Clan", "Ash", "Still healing", "Soot"))
    assert morning.text.count("Still healing") == 1
    assert "Fern" not in morning.text
    assert not fern.chat.from_bot


async def test_the_gm_chooses_the_digests_topic(world):
    group, ash, fern = await clan(world, Ash=hurt(BUILDS["fighter"].sheet()), Fern=BUILDS["fighter"].sheet())
    topic = world.telegram.topic(group)
    await ash.say("/settings", group, topic=topic)
    await ash.press(worded("night-name"), group)
    assert "GM" in await fern.press(worded("night-digest-here"), group)
    await ash.press(worded("night-digest-here"), group)
    await ash.say("/help", group)
    await world.night()
    assert "Ash" in group.last.text
    assert group.last.topic == topic


async def test_whoever_must_move_after_an_undo_is_told(world):
    group, ash, fern = await ferns_move(world, opened_the_bot=True)
    await by_panel(fern, group)
    told = len(fern.chat.from_bot)
    await undo(ash, group)
    assert len(fern.chat.from_bot) == told + 1
    assert marked(fern.chat.last)


async def test_one_who_has_left_the_table_and_hears_no_notices_is_mentioned(world):
    group, ash, fern = await gathered(world, "cats")
    await by_panel(ash, group)
    await world.skip(minutes=4)
    assert group.last.mentions == [fern.id]
    assert [said for said in group.from_bot if "· round" in said.text or said.mentions] == [group.last]


async def test_switching_the_morning_off_stops_a_solo_cats_too(world):
    await (ash := world.user("Ash")).say("/start")
    await give_cat(world, ash, ash.chat, "Ash", hurt(BUILDS["fighter"].sheet(), 3))
    await world.night()
    assert "🌅" in ash.chat.last.text
    menu = await ash.say("/notify")
    await ash.press(worded("notify-morning"))
    await world.night()
    assert ash.chat.last is menu

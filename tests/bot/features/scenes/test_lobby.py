"""The lobby: what a player accepts is what is played."""

import pytest

from bot.campaign.scenes.live_scene import LiveScene
from engine.referee.intervention import EditSheet
from tests.bot.features.gm.helpers import character, lair, start_duel
from tests.bot.group_fight import awaited, clan, running_scenes
from tests.bot.world import button, worded


async def lobby(world, size, stakes="Real fight"):
    group, players = await clan(world, size)
    await players[0].say("/fight", group)
    await players[0].press(stakes, group)
    return group, *players


async def test_a_double_press_adds_or_drops_one_opponent(world):
    group, ash = await lobby(world, 1)
    for label, foxes in (("+ Fox", 1), ("+ Fox", 2), ("Drop an opponent", 1)):
        key = button(label, group)
        await ash.press(key)
        await ash.press(key)
        assert group.card.text.count("Fox") == foxes


async def test_one_who_changes_sides_keeps_the_name(world):
    group, _, fern = await lobby(world, 2)
    await fern.press(worded("join-alone"), group)
    await fern.press(worded("join-with", name="Ash"), group)
    assert "▪️ Ash, Fern\n" in group.card.text
    assert "Fern" in (await fern.say("/me", group)).text


@pytest.mark.parametrize("change", ["Surprise: Ash", "+ Badger"])
async def test_an_acceptance_of_terms_that_have_since_changed_is_refused(world, change):
    group, ash, fern = await lobby(world, 2)
    seen = button(worded("join-alone"), group)
    await ash.press(change, group)
    assert "terms have changed" in await fern.press(seen)
    assert "Fern is in" in await fern.press(worded("join-alone"), group)


async def test_the_host_cannot_change_the_opponents_of_a_real_fight_under_one_who_accepted_it(world):
    group, ash, fern = await lobby(world, 2)
    await ash.press(worded("lobby-add", name="Fox"), group)
    keys = [button(label, group) for label in ("+ Badger", "Drop an opponent")]
    await fern.press(worded("join-with", name="Fox"), group)
    for key in keys:
        assert "not possible" in await ash.press(key)


async def test_allies_may_pick_their_opponent_after_gathering(world):
    group, ash, fern = await lobby(world, 2)
    await fern.press(worded("join-with", name="Ash"), group)
    await ash.press(worded("lobby-add", name="Fox"), group)
    assert "▶️ Start" in group.card.labels


async def test_a_lobby_that_starts_by_itself_is_no_missed_deadline_for_its_host(world):
    group, _, fern = await lobby(world, 2, "Training")
    await fern.press(worded("join-alone"), group)
    world.roll(90, 89)
    await world.skip(hours=24, minutes=1)
    await world.skip(hours=24, minutes=1)
    assert await awaited(world) == ["Fern"]


async def test_one_who_is_made_unfit_in_the_lobby_is_let_go_and_the_lobby_still_expires(world):
    group, _, fern = await lobby(world, 2)
    await fern.press(worded("join-alone"), group)

    async def kill(work):
        (live,) = await LiveScene.running(work)
        await live.play(EditSheet(seat=2, sheet=live.scene.state.seat(2).sheet.but(dead=True)))

    await world.inside(world.app.write(kill))
    await world.skip(hours=25)
    assert await running_scenes(world) == []
    assert (await character(world, "Fern")).sheet.dead


async def test_one_who_is_out_of_a_fight_cannot_come_back_by_an_old_button(world):
    group, ann, bob, cid = await lair(world)
    await start_duel(world, group, ann, bob)
    await cid.press(worded("card-join"), group)
    side = button(worded("join-with", name="Ember"), group)
    await cid.press(side)
    world.telegram.leave(cid, group)
    await world.quiet()
    assert "You are out" in await cid.press(side)


async def test_the_menus_that_bury_a_card_lead_back_to_it(world):
    group, ann, bob, cid = await lair(world)
    await start_duel(world, group, ann, bob)
    for player, label in ((cid, "Join"), (bob, "Orders")):
        await player.press(label, group.last)
        await player.press(worded("card-show"), group.last)
        assert "To move" in group.last.text


async def test_two_who_challenge_at_once_can_accept_each_other(world):
    group, ash, fern = await lobby(world, 2)
    first = group.card
    await fern.say("/fight", group)
    assert await fern.press(worded("join-alone"), first) == "Fern is in."
    assert group.last is first
    await ash.press(worded("lobby-start"), first)
    assert len(await running_scenes(world)) == 1

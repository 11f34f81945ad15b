"""The GM's hand in a running scene."""

import pytest

from bot.render.texts import Texts
from engine.cliche.system import SYSTEM as CLICHE
from tests.bot.features.gm.helpers import character, gm, lair, scene, start_duel
from tests.bot.games.cliche.test_battle import party, set_out
from tests.bot.group_fight import awaited, clan, group_fight, start_fight
from tests.bot.world import button, worded
from tests.engine.dragons.dragons import breath_for

BUILDS = [Texts("en").plain(f"cliche-build-{build}") for build in CLICHE.builds(CLICHE.rules())][:2]


async def test_a_skip_passes_one_move_and_is_not_held_against_the_player(world):
    group, ash, _ = await group_fight(world, 2)
    await gm(ash, group, worded("gm-scenes"))
    skip = button(worded("gm-skip"), group)
    await ash.press(skip)
    await ash.press(skip)
    assert await awaited(world) == ["Fern"]
    assert (await scene(world)).controller(1).misses == 0


async def test_a_paused_scene_takes_no_move_and_has_no_deadline(world):
    group, ash, _ = await group_fight(world, 2)
    await gm(ash, group, worded("gm-scenes"), worded("gm-pause"))
    assert "paused" in await ash.press(worded("cats-fight-wait"), group)
    await world.skip(days=3)
    assert await awaited(world) == ["Ash"]
    await gm(ash, group, worded("gm-scenes"), worded("gm-resume"))
    assert group.last.mentions == [ash.id]
    await world.skip(hours=25)
    assert await awaited(world) == ["Fern"]


async def test_a_removed_fighter_is_out_and_the_rest_play_on(world):
    group, ash, *_ = await group_fight(world, 3)
    await gm(ash, group, worded("gm-scenes"), worded("gm-seats"), "Ash", worded("gm-remove"))
    assert await awaited(world) == ["Fern"]


async def test_the_gms_screens_are_the_same_whatever_is_sealed_or_drafted(world):
    group, (ash, fern, reed) = await clan(world, 3)
    await start_fight(world, group, [fern, reed])
    await fern.press(worded("cats-fight-swat"), group)

    async def everything_the_gm_sees():
        seen = []
        for path in (["Scenes"], ["Scenes", "Who is in it", "Fern"], ["Scenes", "Who is in it", "Reed", "Sheet"]):
            seen += [await gm(ash, group, *path), str(group.last)]
        return [*seen, str(await ash.say("/undo", group)), (await ash.say("/log", group)).document.content]

    sights = []
    for bid in ("+1", "+3"):
        await fern.press(bid, group)
        await fern.press(worded("pad-seal"), group)
        await reed.press(bid, group)
        sights.append(await everything_the_gm_sees())
    assert sights[0] == sights[1]


async def test_a_substitute_plays_the_seat_and_inherits_no_secret(world):
    group, (ash, fern, reed) = await clan(world, 3)
    await start_fight(world, group, [fern, reed])
    for label in ("Swat", "+3", "Seal"):
        await fern.press(label, group)
    await gm(ash, group, worded("gm-scenes"), worded("gm-seats"), "Fern", worded("gm-substitute"), "Ash")
    assert await awaited(world) == ["Fern", "Reed"]
    assert "3" not in await ash.press(worded("pad-peek"), group)
    assert "Join first" in await fern.press(worded("pad-seal"), group)
    assert "✅ Swat" in await ash.press(worded("pad-seal"), group)
    assert (await character(world, "Fern")).row.owner == fern.id


async def test_an_opponent_is_played_by_hand_and_handed_back(world):
    group, (ash, fern) = await clan(world, 2)
    await fern.say("/fight", group)
    for label in ("Training", "+ Sparring partner", "Surprise: Fern", "▶️ Start"):
        await fern.press(label, group)
    await gm(ash, group, worded("gm-scenes"), worded("gm-seats"), worded("cats-opponent-partner"), worded("gm-by-hand"))
    await fern.press(worded("cats-fight-wait"), group)
    assert (await scene(world)).awaited == (2,)
    assert ash.id in group.card.mentions
    await gm(
        ash, group, worded("gm-scenes"), worded("gm-seats"), worded("cats-opponent-partner"), worded("gm-to-tactics")
    )
    assert (await scene(world)).awaited == (1,)


async def test_the_gm_names_an_ambusher(world):
    group, (ash, fern) = await clan(world, 2)
    await ash.say("/fight", group)
    await ash.press(worded("cats-stakes-training"), group)
    await fern.press(worded("join-alone"), group)
    await gm(ash, group, worded("gm-scenes"), worded("gm-asides"), "Surprise: Fern")
    await ash.press(worded("lobby-start"), group)
    assert await awaited(world) == ["Fern"]


async def test_the_gm_makes_everyone_bleed(world):
    group, ann, bob = await party(world, *BUILDS)
    await set_out(group, ann, [bob], "4/6/3")
    await gm(ann, group, worded("gm-scenes"), worded("gm-asides"), "Everyone bleeds")
    assert (await scene(world)).state.everyone_bleeds


@pytest.mark.parametrize(("verdict", "dead"), [("Lives", False), ("Dies", True)])
async def test_the_gm_decides_the_fate_of_one_felled_while_away(world, verdict, dead):
    group, ann, bob, _ = await lair(world)
    await gm(ann, group, worded("gm-characters"), "Onyx", worded("act-wound"), worded("gm-type"))
    await ann.reply("240", group)
    await start_duel(world, group, ann, bob, stakes="to the death")
    await bob.say("/away", group)
    await bob.press(worded("away-play-on"), group)
    world.roll(*breath_for(20))
    await ann.press(worded("dragons-breath"), group)
    assert not (await character(world, "Onyx")).sheet.dead
    await world.night()
    await gm(ann, group, "Fates to decide: 1", verdict)
    assert (await character(world, "Onyx")).sheet.dead == dead
    assert not any("Fates" in label for label in (await ann.say("/gm", group)).labels)

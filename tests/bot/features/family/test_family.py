"""Kin are made by consent."""

from bot.campaign.character import Character
from engine.chronicle import Born
from tests.bot.community.forest import character
from tests.bot.community.test_nothing_lost import forget
from tests.bot.lives import change, oak, remembered, too_tall
from tests.bot.world import Key, button, worded


async def propose(player, group, what, *choice):
    await player.say("/family", group)
    await player.press(worded("family-do-change"), group.last)
    toast = await player.press(worded(f"family-do-{what}"), group.last)
    for label in choice:
        toast = await player.press(label, group.last)
    return toast


async def pair(world):
    group, gm, fern, ash, paw = await oak(world, Rook="leader", Fern="queen", Ash="warrior", Paw=("apprentice", 7))
    await change(world, "Ash", gender="m")
    await propose(fern, group, "mate", "Ash")
    return group, gm, fern, ash, paw


async def test_only_the_other_cats_player_can_agree_and_either_can_part(world):
    group, gm, fern, ash, _ = await pair(world)
    yes = button(worded("family-yes"), group)
    for other in (gm, fern):
        assert "not yours" in await other.press(Key(yes.message, yes.data.replace(str(ash.id), str(other.id))))
    assert (await character(world, "Fern")).kin.mate is None
    await ash.press(yes)
    assert "Mate: Ash" in (await fern.say("/family", group)).text
    assert "no longer open" in await ash.press(yes)
    await propose(ash, group, "mate", "Part")
    assert [(await character(world, name)).kin.mate for name in ("Fern", "Ash")] == [None, None]


async def test_a_litter_waits_unclaimed_and_is_remembered(world):
    group, gm, fern, ash, _ = await pair(world)
    await ash.press(worded("family-yes"), group)
    await propose(ash, group, "litter", "3")
    assert await world.inside(Character.where(owner=None)) == []
    await fern.press(worded("family-yes"), group)
    kits, mother = await world.inside(Character.where(owner=None)), await character(world, "Fern")
    assert [(kit.sheet.rank, kit.kin.mother, kit.clan_id) for kit in kits] == [("kit", mother.uid, mother.clan_id)] * 3
    assert await remembered(world, group, "Fern") == [Born()] * 3
    assert "Parents: Fern, Ash" in (await gm.say(f"/family {kits[0].name}", group)).text
    assert "has kits already" in await propose(fern, group, "litter")
    await gm.press(f"🙋 {kits[0].name}", group)
    assert (await character(world, kits[0].name)).owner == gm.id
    assert not too_tall(group)


async def test_a_lone_parents_litter_and_an_unplayed_parent_are_for_the_gm(world):
    group, gm, fern, paw = await oak(world, Rook="leader", Fern="queen", Paw=("apprentice", 7))
    await propose(fern, group, "litter", "1")
    await change(world, "Rook", owner=None)
    await propose(paw, group, "mother", "Rook")
    for name in ("Fern", "Paw"):
        await gm.say("/report")
        for label in (worded("report-kin"), name, worded("family-yes")):
            await gm.press(label, gm.chat.last)
    assert "Kits: " in (await fern.say("/family", group)).text
    assert "Parents: Rook" in (await paw.say("/family", group)).text


async def test_impossible_kin_is_not_offered_and_is_refused_with_the_reason(world):
    group, _, fern, _, paw = await pair(world)
    young = await character(world, "Paw")
    await propose(fern, group, "mate")
    assert group.last.labels == ["Ash", "Rook", "‹ Back"]
    assert "too young" in await fern.press(Key(group.last, f"propose:{fern.id}:2:mate:{young.id}"))
    await propose(paw, group, "mother", "Fern")
    await fern.press(worded("family-yes"), group)
    await propose(paw, group, "age")
    assert "Fern is no older than Paw" in (await paw.reply("40", group)).text
    assert "from 0 to 300" in (await paw.reply("old", group)).text
    assert "9 moons" in (await paw.reply("9 moons", group)).text


async def test_a_forgotten_players_proposal_goes_with_them(world):
    group, _, fern, ash, _ = await pair(world)
    await change(world, "Fern", claimed=True)
    yes = button(worded("family-yes"), group)
    await forget(fern)
    assert "no longer open" in await ash.press(yes)

"""Nobody is out of a fight by one tap."""

import pytest

from tests.bot.features.scenes.panels.playing import gathered
from tests.bot.features.scenes.panels.test_answering_early import STRONG, WEAK, fight, opened
from tests.bot.group_fight import group_fight, make_cat, running_scenes
from tests.bot.world import offers, worded

YIELD = worded("cats-fight-yield")


async def test_the_shared_keypad_asks_for_a_second_press_at_the_same_step(world):
    group, ash, fern = await group_fight(world, 2)
    assert "for good" in await ash.press(YIELD, group)
    for player in (ash, fern):
        await player.press(worded("cats-fight-wait"), group)
    await ash.press(YIELD, group)
    assert await running_scenes(world)
    await ash.press(YIELD, group)
    assert not await running_scenes(world)


@pytest.mark.panels
@pytest.mark.parametrize("private", [False, True], ids=["ephemeral", "private"])
async def test_a_panel_asks_and_the_group_sees_nothing_of_it(world, private):
    group, ash, _ = await gathered(world, "cats")
    own, seen = await ash.say("/turn") if private else await opened(ash, group), group.transcript
    for label in (YIELD, worded("yield-no"), YIELD):
        await ash.press(label, own)
    assert ("for good" in own.text, group.transcript) == (True, seen)
    await ash.press(worded("yield-yes"), own)
    assert not await running_scenes(world)


@pytest.mark.panels
async def test_a_yield_chosen_ahead_asks_too(world):
    group, _, fern = await fight(world, Ash=STRONG, Fern=WEAK)
    await fern.press(YIELD, own := await opened(fern, group))
    assert (await running_scenes(world))[0].scene.controller(2).plan is None
    await fern.press(worded("yield-yes"), own)
    assert (await running_scenes(world))[0].scene.controller(2).plan.choice == {"act": "yield"}


async def test_a_solo_card_asks_and_comes_back(world):
    await make_cat(ash := world.user("Ash"), None)
    await ash.say("/fight")
    for label in (worded("cats-stakes-training"), "+ Rogue", worded("lobby-start")):
        await ash.press(label)
    card = ash.chat.last
    while not offers(YIELD, card):
        await ash.press(card.labels[0], card)
    before = str(card)
    await ash.press(YIELD, card)
    await ash.press(worded("yield-no"), card)
    assert str(card) == before

"""A move of any kind ends its player's absence."""

import pytest

from tests.bot.features.scenes.panels.playing import gathered, marked
from tests.bot.features.scenes.panels.test_answering_early import STRONG, WEAK, fight, opened
from tests.bot.group_fight import running_scenes
from tests.bot.world import worded

pytestmark = pytest.mark.panels


async def absent(world):
    (live,) = await running_scenes(world)
    return [seat.name for seat in live.scene.state.seats if seat.absent or live.scene.controller(seat.id).away]


async def leave(player, group, label):
    await player.say("/away", group)
    await player.press(label, group)


@pytest.mark.parametrize("move", ["ahead", "aside"])
async def test_a_move_out_of_turn_ends_playing_on(world, move):
    group, _, fern = await fight(world, Ash=STRONG, Fern=WEAK)
    await leave(fern, group, worded("away-play-on"))
    own = await opened(fern, group)
    assert (await absent(world), "without you" in own.text) == (["Fern"], True)
    await fern.press(worded("cats-fight-wait" if move == "ahead" else "cats-fight-stop"), own)
    assert (await absent(world), "without you" in own.text) == ([], False)


async def test_a_move_chosen_ahead_ends_being_waited_for(world):
    group, _, fern = await gathered(world, "cats")
    await leave(fern, group, worded("away-days", days=7))
    await fern.press(*marked(await opened(fern, group)))
    assert (await running_scenes(world))[0].card.back_at == {}


async def test_a_move_chosen_ahead_makes_up_for_a_missed_deadline(world):
    group, ash, _ = await gathered(world, "cats")
    await world.skip(hours=25)
    assert await absent(world) == ["Ash"]
    await ash.press(*marked(await opened(ash, group)))
    assert await absent(world) == []

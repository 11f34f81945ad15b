"""The garbage collector stops every chat while it works, so a press must leave it nothing."""

import gc

from bot.campaign.unit_of_work import UnitOfWork
from tests.bot.group_fight import group_fight
from tests.bot.world import worded


async def test_what_a_move_loaded_is_freed_without_the_collector(world):
    group, ash, _ = await group_fight(world, 2)
    gc.collect(0)
    gc.disable()
    try:
        await ash.press(worded("cats-fight-wait"), group)
        left = [each for each in gc.get_objects(0) if isinstance(each, UnitOfWork)]
    finally:
        gc.enable()
    assert left == []

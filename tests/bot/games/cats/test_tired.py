"""A quick hunt that cannot begin."""

import pytest

from tests.bot.games.cats.clan import clan, sheet_of
from tests.bot.hunting import HARE
from tests.bot.world import offers, worded
from tests.engine.cats.cats import cat


async def quick_hunt(world, sheet):
    group, sorrel = await clan(world, Sorrel=sheet)
    await world.inside(world.app.write(lambda work: _allow_quick_hunts(work, group)))
    world.roll(HARE)
    return await sorrel.say("/quickhunt", group)


async def _allow_quick_hunts(work, group):
    await (await work.table_at(group.id)).change_rules("cats", routine=True)


@pytest.mark.parametrize("spirit_spent", [4, 3])
async def test_an_exhausted_cat_is_told_to_eat_and_loses_nothing(world, spirit_spent):
    tired = cat((4, 4), (4, 4), (4, spirit_spent))
    tired = tired.but(records=tired.records.but(streak=3))
    card = await quick_hunt(world, tired)
    assert "Eat from the pile" in card.text
    assert offers(worded("go-pile"), card)
    assert await sheet_of(world, "Sorrel") == tired


async def test_prey_that_is_beyond_a_rested_cat_is_given_up_with_the_reason(world):
    assert "No bid would have been enough" in (await quick_hunt(world, cat(1, 1, 1))).text
    assert (await sheet_of(world, "Sorrel")).today.hunts == 1

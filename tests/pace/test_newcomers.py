import pytest

from bot.play.character import Character
from tests.pace.newcomers import FIGHTS, Newcomers

pytestmark = pytest.mark.panels


async def test_three_against_three_is_won_within_its_targets_by_three_kinds_of_fighter(world):
    game = await Newcomers(world, FIGHTS["cats-3v3"], seed=1).played()
    assert game.won
    assert game.look_ins <= 14
    assert game.presses <= 30
    cats = [each.sheet for each in await world.inside(Character.where(system="cats"))]
    assert len({(cat.strength.score, cat.intelligence.score) for cat in cats}) == 3
    assert all(cat.skill("swat") + cat.skill("wrestle") >= 2 for cat in cats)


@pytest.mark.parametrize("name", ["dragons", "party"])
async def test_the_marked_buttons_alone_end_a_fight(world, name):
    game = await Newcomers(world, FIGHTS[name], seed=1).played()
    assert game.look_ins <= 2 * game.rounds


async def test_a_party_of_newcomers_has_four_different_fighters(world):
    await Newcomers(world, FIGHTS["party"], seed=1).played()
    fighters = [each.sheet for each in await world.inside(Character.where(system="cliche"))]
    assert len({each.model_dump_json(include={"agility", "endurance", "strength"}) for each in fighters}) == 4

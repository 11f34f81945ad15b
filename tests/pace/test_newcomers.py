import pytest

from bot.campaign.character import Character
from bot.storage.models import SceneRow
from engine.referee.scene import Scene
from tests.bot.features.scenes.panels.playing import marked
from tests.bot.group_fight import stored
from tests.bot.world import worded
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


@pytest.mark.parametrize(("command", "system"), [("/fight", "cats"), ("/duel", "dragons"), ("/battle", "cliche")])
async def test_in_private_the_marked_buttons_lead_from_the_command_through_a_whole_fight(world, command, system):
    ann = world.user()
    await ann.say(command)
    await ann.press(worded(f"{system}-take-ready"))
    for _ in range(80):
        if keys := marked(ann.chat.last):
            await ann.press(keys[0])
    (row,) = await stored(world, SceneRow.all)
    scene = Scene.model_validate_json(row.scene)
    assert scene.over
    assert scene.kind_name.startswith(system)


async def test_a_party_of_newcomers_has_four_different_fighters(world):
    await Newcomers(world, FIGHTS["party"], seed=1).played()
    fighters = [each.sheet for each in await world.inside(Character.where(system="cliche"))]
    assert len({each.model_dump_json(include={"agility", "endurance", "strength"}) for each in fighters}) == 4

"""Whatever a player's own panel offers can be pressed, whoever else has moved and however long it has lain."""

import random

import pytest

from bot.render.buttons import OpenOrders
from bot.render.texts import Texts
from tests.bot.features.scenes.panels.playing import card, gathered
from tests.bot.features.scenes.panels.test_nobody_untold import pressable
from tests.bot.group_fight import NAMES, running_scenes
from tests.bot.world import Key, worded

pytestmark = pytest.mark.panels

STEPS = 40


@pytest.fixture
def refusals(monkeypatch):
    """The keys of all that players were refused, or told that they were too late for."""
    told, plain = [], Texts.plain

    def noting(texts, key, **arguments):
        if "refused-" in key or key == "panel-stale":
            told.append(key)
        return plain(texts, key, **arguments)

    monkeypatch.setattr(Texts, "plain", noting)
    return told


def keys(message):
    """Orders are a menu of their own."""
    offered = (key.get("callback_data") for row in message.keyboard for key in row)
    return [Key(message, data) for data in offered if data and not data.startswith(OpenOrders.route)]


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 7))])
@pytest.mark.parametrize("system", ["cats", "cliche", "dragons"])
async def test_whatever_is_offered_can_be_pressed(world, refusals, system, seed):
    chance = random.Random(seed)
    group, *players = await gathered(world, system, NAMES[:3], opened_the_bot=True, newcomers=seed % 2 == 0)
    for _ in range(STEPS):
        if chance.random() < 0.3:
            await world.skip(minutes=chance.choice([5, 5, 5, 1500]))
        scenes, player = await running_scenes(world), chance.choice(players)
        places = [pressable(player.chat.from_bot[1:]), pressable(group.ephemeral.get(player, []))]
        panels = [[said for said in place if "🌅" not in said.text] for place in places]
        assert all(len(place) <= len(scenes) for place in panels), [str(said) for place in panels for said in place]
        if offered := [key for place in panels for said in place for key in keys(said)]:
            key = chance.choice(offered)
            shown = str(key.message)
            await player.press(key)
            # Others' moves may spoil a move that was offered ahead. The press then shows what is left.
            if key.data.startswith(("pick:", "form:")) and "⏭" in shown and refusals == ["panel-stale"]:
                assert str(key.message) != shown
                refusals.clear()
            assert not refusals, f"{key.data} on\n{shown}\nled to\n{key.message}"
        if scenes and (not offered or chance.random() < 0.1):
            for live in await running_scenes(world):
                if any(map(live.scene.in_play, live.scene.seats_of(player.id))):
                    await player.press(worded("card-my-move"), card(group))
                    await world.skip(minutes=1)

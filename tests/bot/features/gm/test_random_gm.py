"""Whatever a GM presses between moves, the journal still gives the scene, and characters are where it says."""

import random

import pytest

from bot.campaign.scenes.moves import moves_backwards
from bot.campaign.scenes.participants import held_characters
from bot.storage.models import CharacterRow
from engine.referee.replay import replay
from tests.bot.features.gm.helpers import scene
from tests.bot.group_fight import stored
from tests.bot.world import Key

pytestmark = pytest.mark.soak

ROUNDS = 12
SEEDS = [1]
CARD = ("key:", "seal:", "side:")


async def moves_of(scene_id):
    return [move async for move in moves_backwards(scene_id)][::-1]


def keys(message, routes):
    found = (
        key.get("callback_data", "") for row in message.keyboard for key in row if "Call it off" not in key["text"]
    )
    return [Key(message, data) for data in found if data.startswith(routes)]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("command", ["/hunt", "/fight", "/duel", "/battle"])
async def test_random_moves_gm_acts_and_undos_keep_the_journal_true(world, command, seed):
    chance, players = random.Random(seed), [world.user("Ann"), world.user("Bob")]
    ann, group = players[0], await world.group(*players)
    await ann.say(command, group)
    await ann.press("ready", group)
    for _ in range(ROUNDS):
        for _ in range(4):
            if offered := [key for message in group.from_bot for key in keys(message, CARD)]:
                key = chance.choice(offered)
                await ann.press(key)
                if keys(key.message, CARD) == offered:
                    await players[1].press(key)
        await ann.say("/gm", group)
        await ann.press(Key(group.last, f"{chance.choice(['gm-scene', 'gm-undo'])}:{ann.id}:1"))
        for _ in range(5):
            if offered := keys(group.last, ("gm-",)):
                await ann.press(chance.choice(offered))
        now, moves = await scene(world), await stored(world, lambda: moves_of(1))
        *_, (_, state) = replay(entry for move in moves for entry in move.entries)
        assert state == now.state
        assert now.over or now.awaited
        busy = await stored(world, lambda: CharacterRow.filter(scene_id=1))
        assert {row.id for row in busy} == held_characters(now).keys()
    assert (await ann.press(Key(group.last, "log::1")), group.last.document.name[-4:]) == ("", ".txt")

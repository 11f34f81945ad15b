"""Plays stored scenes through the dispatcher, knowing nothing of their labels."""

from bot.campaign.scenes.live_scene import LiveScene
from bot.render.address import address, code
from tests.bot.world import Key


async def load(world, scene_id):
    return await world.inside(world.app.write(lambda work: LiveScene.load(work, scene_id)))


async def answer(world, live, players, choice, seat=None):
    scene, seat = live.scene, seat or live.scene.awaited[0]
    player, prompt = players[scene.controller(seat).player], scene.prompts[seat]
    card = world.telegram.chats[live.place.chat_id].last
    parts = [part for part in prompt.parts if part.items() <= choice.items() and part.items() - prompt.default.items()]
    for each in [choice] if choice in prompt.options else parts:
        await player.press(Key(card, address("key", live.row.id, scene.step, code(each))))
    if choice not in prompt.options:
        await player.press(Key(card, address("seal", live.row.id, scene.step)))


async def move(world, scene_id, players):
    """One awaited player answers as the tactics would."""
    live = await load(world, scene_id)
    prompt = live.scene.prompts[live.scene.awaited[0]]
    await answer(world, live, players, live.scene.kind.by_tactics(live.scene.state, prompt, world.dice))

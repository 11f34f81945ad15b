"""A cat fight in a group, among players whose cats are named after them."""

from bot.campaign.scenes.live_scene import LiveScene
from tests.bot.world import worded

TRAINING = worded("cats-stakes-training")
NAMES = ("Ash", "Fern", "Reed", "Moth", "Ivy", "Burr", "Wren", "Sedge", "Flint", "Tansy", "Rook", "Sleet", "Finch")


async def make_cat(player, group, name=None, **place):
    await player.say(f"/new cat {name or player.name}", group, **place)
    await player.press(worded("cats-build-hunter"), group)


async def clan(world, size, kind="supergroup"):
    players = [world.user(name) for name in NAMES[:size]]
    group = await world.group(*players, kind=kind)
    for player in players:
        await make_cat(player, group)
    return group, players


async def start_fight(world, group, players, stakes=TRAINING, **place):
    """Each for itself. Equal cats roll for the order, and it comes out as that of `players`."""
    host, *guests = players
    await host.say("/fight", group, **place)
    await host.press(stakes, group)
    for number, guest in enumerate(guests):
        await guest.press(worded("join-own-side" if number else "join-alone"), group)
    world.roll(*range(90, 90 - len(players), -1))
    await host.press(worded("lobby-start"), group)


async def group_fight(world, size, stakes=TRAINING, kind="supergroup"):
    group, players = await clan(world, size, kind)
    await start_fight(world, group, players, stakes)
    return group, *players


async def stored(world, query):
    """`query` makes a queryset, which can be built only in the app's context."""
    return await world.inside(world.app.write(lambda work: query()))


async def running_scenes(world):
    return await world.inside(world.app.write(LiveScene.running))


async def awaited(world):
    """The names of those whom the only running scene waits for."""
    (live,) = await running_scenes(world)
    return [live.scene.state.seat(seat).name for seat in live.scene.awaited]

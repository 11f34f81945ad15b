"""Short ways through the GM's menus, and a look at what is stored."""

from bot.campaign.character import Character
from bot.campaign.gm_actions import GmAction
from bot.campaign.scenes.live_scene import LiveScene
from bot.features.gm.views.gm_action import tell_action
from bot.render.texts import Texts
from bot.storage.models import ActRow
from tests.bot.group_fight import stored
from tests.bot.world import worded

SERIOUS = worded("dragons-stakes-serious")


async def gm(player, chat, *labels):
    """Opens /gm and presses on, always in the newest message. Gives the last toast."""
    await player.say("/gm", chat)
    toast = None
    for label in labels:
        toast = await player.press(label, chat.last)
    return toast


async def undo(player, chat):
    await player.say("/undo", chat)
    return await player.press(worded("undo-yes"), chat.last)


async def character(world, name):
    (found,) = await stored(world, lambda: Character.where(name=name))
    return found


async def scene(world, scene_id=1):
    return (await world.inside(world.app.write(lambda work: LiveScene.load(work, scene_id)))).scene


async def acts(world):
    rows = await stored(world, lambda: ActRow.all().order_by("id"))
    return [tell_action(Texts("en"), GmAction.model_validate_json(row.deed), None) for row in rows]


async def lair(world):
    """Three players with a red dragon each. Ann is the admin."""
    players = [world.user(name) for name in ("Ann", "Bob", "Cid")]
    group = await world.group(*players)
    for player, name in zip(players, ("Ember", "Onyx", "Jade"), strict=True):
        await player.say(f"/new dragon {name}", group)
        await player.press(worded("dragons-build-red"), group)
    return group, *players


async def start_duel(world, group, host, *guests, stakes=SERIOUS):
    await host.say("/duel", group)
    await host.press(stakes, group)
    for guest in guests:
        await guest.press(worded("join-alone"), group)
    await host.press(worded("lobby-start"), group)
    world.roll(*range(90, 89 - len(guests), -1))
    for guest in guests:
        await guest.press(worded("dragons-fight"), group)

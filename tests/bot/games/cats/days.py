"""Cats of each rank, and a player who does a duty."""

from bot.games.cats.life.views.buttons import Decide, HuntNow
from engine.cats.rules import CatRules
from engine.cats.sheet import Pool
from tests.bot.community.forest import HUNTER
from tests.bot.games.cats.clan import clan
from tests.bot.phone import SCREEN, height
from tests.bot.world import Key, worded

_YOUNG = {"strength": Pool(score=2), "intelligence": Pool(score=3), "spirit": Pool(score=2)}
APPRENTICE = HUNTER.but(rank="apprentice", skills={"listen": 1, "sneak": 1, "pounce": 1}, knacks=(), **_YOUNG)
KIT, LEADER = APPRENTICE.but(rank="kit"), HUNTER.but(rank="leader")
HEALER = CatRules().content.builds["healer"].sheet().but(rank="medicine_cat")


async def living_clan(world, **sheets):
    """The group's last message is the day's card."""
    group, *players = await clan(world, **sheets)
    await players[0].say("/day", group)
    await players[0].press(worded("cats-life-on"), group)
    return group, *players


async def play_duty(player, where, duty=None, choice=0):
    """From a chat's card or from an open duty, in at most two more presses. Gives the text of each screen."""
    if duty:
        await player.press(worded(f"cats-duty-{duty}"), where)
    message, screens = where.last if duty else where, []
    for _ in range(3):
        screens.append(str(message))
        assert height(message) <= SCREEN, str(message)
        if "✍️" in message.text:
            return screens
        data = [key["callback_data"] for row in message.keyboard for key in row]
        ways = [each for each in data if each.startswith(Decide.route)] or [
            e for e in data if e.startswith(HuntNow.route)
        ]
        await player.press(Key(message, ways[choice % len(ways)]))
    raise AssertionError("\n\n".join(screens))

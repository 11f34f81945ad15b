"""Short ways to a cat and a catch. The hunter build has Strength 3, Intelligence 4, Spirit 4 and Listen +2."""

from bot.campaign.table import Table
from bot.storage.models import TableRow
from tests.bot.world import offers, worded

MOUSE, HARE = 1, 2


async def hunter(player, name, chat=None):
    await player.say(f"/new cat {name}", chat)
    await player.press(worded("cats-build-hunter"), chat)


async def track(player, chat=None, prey=MOUSE, **details):
    """Gives the card of a hunt by the bare rules, which in private means switching trails off."""

    async def make_bare():
        if row := await TableRow.get_or_none(chat_id=player.chat.id):
            await Table(row).change_rules("cats", trails=False)

    await player.world.inside(make_bare())
    player.world.roll(prey)
    return await player.say("/hunt", chat, **details)


async def attempt(player, label, difficulty, where=None):
    player.world.roll(difficulty)
    return await player.press(label, where)


async def catch_a_mouse(player, chat=None):
    """Spends 2 Spirit, and gives the card, which asks what to do with the catch."""
    card = await track(player, chat)
    for difficulty in (7, 2, 2, 2):
        await attempt(player, "100%", difficulty, card)
    return card


async def bring_a_mouse(player, chat=None):
    await player.press(worded("cats-hunt-carry"), await catch_a_mouse(player, chat))


async def change_setting(player, *labels, chat=None):
    await player.say("/settings", chat)
    menu = (chat or player.chat).last
    for label in labels:
        for _ in range(3):
            if not offers(label, menu, player):
                await player.press(worded("settings-more"), menu)
        await player.press(label, menu)


async def set_zone(player, typed):
    await change_setting(player, worded("settings-zone"), worded("zone-other"))
    return await player.reply(typed)

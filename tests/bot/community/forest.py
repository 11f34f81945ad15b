"""A table with clans and linked chats, set up as its GMs would."""

import re

from bot.campaign.character import Character
from bot.campaign.clans import Clan
from bot.storage.models import CharacterRow
from tests.bot.games.cats.clan import give_cat
from tests.bot.world import Key, worded
from tests.engine.cats.cats import cat

HUNTER = cat(9, 9, 9, listen=3, see=3, smell=3, sneak=3, pounce=3, bite=3)
"""Catches anything for free."""


async def chat_of(world, title, **sheets):
    """A group whose first player is its admin. Each player is named after their cat."""
    players = [world.user(name) for name in sheets]
    group = await world.group(*players, title=title)
    for player, (name, sheet) in zip(players, sheets.items(), strict=True):
        await give_cat(world, player, group, name, sheet)
    return group, *players


async def found(gm, group, name, *members, **place):
    await gm.say("/clan", group, **place)
    if not any("New clan" in label for label in group.last.labels):
        await gm.press(worded("clan-others"), group)
    await gm.press(worded("clan-new"), group)
    await gm.reply(name, group)
    if members:
        await gm.press(worded("clan-pick"), group)
    for member in members:
        await gm.press(member, group.last)


async def mark(gm, group, label, **place):
    await gm.say("/clan", group, **place)
    await gm.press(worded("place-this"), group.last)
    await gm.press(label, group.last)


async def link_code(gm, home):
    await gm.say("/link", home)
    await gm.press(worded("link-new-code"), home)
    return re.search(r"/link \w+", home.last.text)[0]


async def link(gm, home, admin, guest):
    await admin.say(await link_code(gm, home), guest)
    await gm.press(worded("link-agree"), home)
    return await admin.press(worded("link-do"), guest)


async def bring_a_catch(player, group, **place):
    card = await player.say("/hunt", group, **place)
    for _ in range(4):
        await player.press("100%", card)
    await player.press("🍖", card)


async def character(world, name):
    (found,) = await world.inside(Character.where(name=name))
    return found


async def clans_by_name(world, chat):
    """Of that chat's table: each clan's pile and the names of its characters."""

    async def read(work):
        clans = await Clan.of_table(await work.table_at(chat.id))
        rows = await CharacterRow.all().order_by("name")
        return {
            clan.name: (clan.stores("cats"), [row.name for row in rows if row.clan_id == clan.id]) for clan in clans
        }

    return await world.inside(world.app.write(read))


async def unlink(admin, guest):
    """Gives the preview's text."""
    await admin.press(worded("unlink-chat"), await admin.say("/link", guest))
    preview = guest.last.text
    await admin.press(worded("unlink-do"), guest.last)
    return preview


async def push(player, chat, payload):
    """A button of that player's, wherever the menus would have shown it."""
    return await player.press(Key(chat.last, payload.button("", player.id).data))

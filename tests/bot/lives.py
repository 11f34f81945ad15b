"""A clan whose cats have ranks and ages."""

from bot.campaign.chronicle import latest
from bot.campaign.lives.ages import birth_of
from bot.storage.models import CharacterRow
from tests.bot.community.forest import character, chat_of, found
from tests.bot.features.transfer.test_clan_files import at_table
from tests.bot.group_fight import stored
from tests.bot.phone import SCREEN, height
from tests.engine.cats.cats import cat


async def change(world, name, /, **columns):
    await stored(world, lambda: CharacterRow.filter(name=name).update(**columns))


async def oak(world, **ranks):
    """Each cat as its rank, or its rank and age. The first one's player is the GM."""
    given = {name: each if isinstance(each, tuple) else (each, 30) for name, each in ranks.items()}
    group, *players = await chat_of(world, "Forest", **{name: cat(rank=rank) for name, (rank, _) in given.items()})
    for player in players:
        await player.say("/start", group)
    await found(players[0], group, "Oak", *given)
    for name, (_, age) in given.items():
        await change(world, name, born_on=birth_of(0, age))
    return group, *players


async def remembered(world, group, name):
    """The lasting events of that cat's clan."""
    clan = (await character(world, name)).clan_id
    return [each.event for each in await at_table(world, group, lambda table: latest(table, clan, 50, lasting=True))]


def too_tall(*chats):
    """After the welcome."""
    return [str(each) for chat in chats for each in chat.from_bot[1:] if height(each) > SCREEN]

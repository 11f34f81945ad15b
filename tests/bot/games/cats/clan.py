"""Players with cats of known sheets."""

from bot.campaign.character import Character
from bot.storage.models import CharacterRow, TableRow


async def give_cat(world, player, chat, name, sheet):
    async def create():
        table = await TableRow.get(chat_id=chat.id)
        await CharacterRow.create(
            table_id=table.id, owner=player.id, system="cats", name=name, gender="f", sheet=sheet.model_dump_json()
        )

    await world.inside(create())


async def clan(world, **sheets):
    """A group, and a player for each cat, named after it."""
    players = [world.user(name[-8:]) for name in sheets]
    group = await world.group(*players)
    for player, (name, sheet) in zip(players, sheets.items(), strict=True):
        await give_cat(world, player, group, name, sheet)
    return group, *players


async def sheet_of(world, name):
    (character,) = await world.inside(Character.where(name=name))
    return character.sheet

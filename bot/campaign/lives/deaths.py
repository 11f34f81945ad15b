"""Every death in play goes through here, so that a character with lives to spare loses only one."""

from typing import Any

from bot.campaign import chronicle
from bot.campaign.character import Character
from bot.campaign.events import LifeLost
from bot.campaign.table import Table
from bot.campaign.unit_of_work import UnitOfWork
from engine.catalog import systems
from engine.chronicle import Died, Note
from engine.sheet import Sheet


def all_lives(table: Table, character: Character) -> int:
    lifecycle = systems()[character.system].lifecycle
    return lifecycle.lives(character.sheet, table.rules(character.system)) if lifecycle else 1


def lives_left(table: Table, character: Character) -> int:
    """One that the GM has revived has a life, however many it had lost."""
    return 0 if character.dead else max(1, all_lives(table, character) - character.row.lives_lost)


async def take_sheet(work: UnitOfWork, table: Table, character: Character, sheet: Sheet, **values: Any) -> None:
    """`Character.set_sheet`, for a sheet that may have died or been revived."""
    lifecycle = systems()[character.system].lifecycle
    if lifecycle is None or sheet.dead == character.dead:
        return await character.set_sheet(sheet, work.now, **values)
    if not sheet.dead:
        await chronicle.strike_latest(table, character.uid, Died(lives_left=0))
        return await character.set_sheet(sheet, work.now, **values)
    lives, left = all_lives(table, character), lives_left(table, character) - 1
    if lives > 1:
        values["lives_lost"] = lives - left
        work.events.append(LifeLost(table.id, character.id, left))
    if left:
        sheet, values = lifecycle.next_life(sheet), values | {"hurt_at": None}
    await character.set_sheet(sheet, work.now, **values)
    note = Note(event=Died(lives_left=left), about=character.uid)
    return await chronicle.append(table, character.clan_id, character.system, [note])


async def undo_death(table: Table, character: Character) -> None:
    """Call it before its sheet is put back."""
    await chronicle.strike_latest(table, character.uid, Died(lives_left=lives_left(table, character)))
    if all_lives(table, character) > 1 and character.row.lives_lost:
        await character.write(lives_lost=character.row.lives_lost - 1)

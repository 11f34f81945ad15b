"""Nights, applied to characters."""

from collections.abc import Sequence
from datetime import timedelta

from bot.campaign.character import Character
from bot.campaign.scenes.fates import undecided
from bot.campaign.story import Recovery
from bot.campaign.table import Table
from engine.catalog import systems
from engine.dice import Dice
from engine.sheet import Sheet
from engine.system import Sleeper


def slept(table: Table, characters: Sequence[Character], nights: Sequence[int], dice: Dice) -> dict[int, Sheet]:
    """The sheets of one system's characters after those nights, by id. The dead do not recover."""
    sheets = {each.id: each.sheet for each in characters}
    living = [each for each in characters if not each.sheet.dead]
    for night in nights if living else ():
        system = living[0].row.system
        sleepers = {
            each.id: Sleeper(sheets[each.id], timedelta(seconds=night - (each.row.hurt_at or 0))) for each in living
        }
        sheets |= systems()[system].night(sleepers, table.rules(system), dice)
    return sheets


async def wake(character: Character, rested: Sheet, now: int) -> Recovery:
    return (await wake_all([(character, rested)], now))[0]


async def wake_all(rested: Sequence[tuple[Character, Sheet]], now: int) -> list[Recovery]:
    open_fates = await undecided([each for each, _ in rested if each.sheet.hurt], now)
    recoveries = [
        Recovery(
            character=each.id,
            system=each.system,
            name=each.row.name,
            before=each.sheet,
            after=sheet,
            fate_open=each.id in open_fates,
            clan=each.clan_id,
        )
        for each, sheet in rested
    ]
    await Character.set_sheets(((each, sheet, {}) for each, sheet in rested), now)
    return recoveries

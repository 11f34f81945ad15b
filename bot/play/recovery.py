"""Nights, applied to characters."""

from collections.abc import Sequence
from datetime import timedelta

from markupsafe import Markup

from bot.play.character import Character
from bot.play.table import Table
from bot.render.face import faces
from bot.render.texts import Texts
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


def recovery_line(t: Texts, character: Character, after: Sheet) -> Markup | None:
    told = faces()[character.row.system].recovery(t, character.sheet, after)
    return t("night-character", name=character.name, recovery=told) if told else None

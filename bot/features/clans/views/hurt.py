"""How a clan's characters stand."""

from bot.campaign.calendar import DAY
from bot.campaign.character import Character
from bot.campaign.scenes.recovery import slept
from bot.campaign.table import Table
from engine.dice import LiveDice

LONGEST_FORECAST = 45
"""Nights."""


async def hurt_members(table: Table, clan_id: int | None) -> list[Character]:
    """The living, the worst hurt first."""
    found = await Character.where(table_id=table.id, clan_id=clan_id, hurt_at__isnull=False)
    return sorted((each for each in found if each.counted), key=lambda each: -each.sheet.harm)


def healed_by(table: Table, character: Character) -> int | None:
    """The night that will mend it with no other care, if one soon will."""
    patient = Character(character.row)
    for night in range(table.next_night, table.next_night + LONGEST_FORECAST * DAY, DAY):
        # Dice only pick which wound heals.
        patient.sheet = slept(table, [patient], [night], LiveDice(0))[patient.id]
        if not patient.sheet.hurt:
            return night
    return None

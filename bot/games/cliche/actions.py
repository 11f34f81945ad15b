"""What a fighter does between battles."""

from bot.campaign.actor import Actor
from bot.campaign.character import Character
from bot.campaign.permissions import allowed_to, owner
from engine.sheet import Sheet


@allowed_to(owner)
async def recover(actor: Actor, character: Character, sheet: Sheet) -> None:
    """`sheet` is the engine's, after a rest, a medicine or an escape."""
    await character.set_sheet(sheet, actor.work.now)

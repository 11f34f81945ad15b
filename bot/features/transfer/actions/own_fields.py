"""The columns of a roster that the bot has no use for, which a GM may show on the sheets."""

from bot.campaign.actor import Actor
from bot.campaign.permissions import allowed_to, gm


@allowed_to(gm)
async def show_own_field(actor: Actor, heading: str, is_shown: bool) -> None:
    memory = actor.table.roster_memory
    await actor.table.set_roster_memory(memory.but(own_fields=memory.own_fields | {heading: is_shown}))

"""A leave is the person's, and holds at all their tables."""

from datetime import date, timedelta

from bot.campaign.actor import Actor
from engine.refusal import Refusal

LONGEST = 180
"""Days."""


async def take_leave(actor: Actor, last_day: date | None) -> None:
    """With None, it ends."""
    today = actor.table.today.day
    if last_day and not today <= last_day <= today + timedelta(LONGEST):
        raise Refusal("leave-refused-date", most=LONGEST)
    await actor.player.note(leave_until=last_day.toordinal() if last_day else 0)

"""A chat's free rolls, kept for /log and for counting the tries at a labelled one."""

from bot.campaign.actor import Actor
from bot.campaign.table import Table
from bot.storage.rolls import RollRow
from engine.refusal import Refusal


async def keep(actor: Actor, chat_id: int, typed: str, told: str, first: int | None) -> int:
    """Anyone may. Gives the id of the first roll of its series."""
    row = await RollRow.create(
        chat_id=chat_id, player=actor.player.id, at=actor.work.now, first_id=first, typed=typed, told=told
    )
    return first or row.id


async def repeated(actor: Actor, chat_id: int, first: int) -> tuple[str, int]:
    """What was typed for that roll, and which try at it the player's next one is."""
    here = RollRow.filter(chat_id__in=actor.table.ids_of(chat_id))
    if (row := await here.get_or_none(id=first)) is None:
        raise Refusal("refused-old-button", then="roll")
    repeats = await here.filter(first_id=first, player=actor.player.id).count()
    return row.typed, 1 + repeats + (row.player == actor.player.id)


async def latest(table: Table, chat_id: int, most: int) -> list[RollRow]:
    """The oldest first."""
    return (await RollRow.filter(chat_id__in=table.ids_of(chat_id)).order_by("-id").limit(most))[::-1]

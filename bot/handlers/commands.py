"""Serving a command, at once or when its player has a character."""

from bot.campaign.calendar import DAY
from bot.campaign.player import PendingCommand, Player
from bot.handlers.routes import all_routes
from bot.handlers.visit import Visit, replied_user
from bot.render.buttons import go_on_button
from bot.render.menu import PERSONAL
from bot.render.screen import Button
from engine.rules import NAME_LIMIT

_LONGEST_PENDING = 500
_PENDING_KEPT = 7 * DAY


async def serve_command(visit: Visit, name: str, words: str, replied_to: tuple[int, str] | None = None) -> None:
    if user := replied_user(visit.message):
        replied_to = (user.id, user.first_name[:NAME_LIMIT])
    kept = words[:_LONGEST_PENDING]
    visit.pending = PendingCommand(
        command=name, words=kept, chat_id=visit.place.chat_id, at=visit.work.now, replied_to=replied_to
    )
    if name in PERSONAL:
        await visit.go_personal(name)
    await all_routes().commands[name](visit, words)


def pending_command(visit: Visit, player: Player | None = None) -> PendingCommand | None:
    """The command of that player's that has stopped here for want of a character."""
    pending = (player or visit.player).notes.pending
    return (
        pending
        if pending and pending.chat_id == visit.place.chat_id and visit.work.now - pending.at < _PENDING_KEPT
        else None
    )


async def go_on(visit: Visit, pending: PendingCommand) -> None:
    await visit.player.note(pending=None)
    await serve_command(visit, pending.command, pending.words, pending.replied_to)


async def pending_buttons(visit: Visit, player_id: int) -> list[Button]:
    """For a player who has just been given the character that their command was waiting for."""
    player = await visit.work.player(player_id)
    pending = pending_command(visit, player) if player else None
    return [go_on_button(visit.t, pending)] if pending else []

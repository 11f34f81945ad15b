"""What is for a GM's eyes alone."""

from bot.handlers.visit import Visit
from bot.render.address import start_link
from bot.render.payload import Payload, RowId
from bot.render.screen import Button, Screen


class OwnFields(Payload, route="fields"):
    page: RowId = 0
    field: str = ""
    """The code of a heading."""
    shown: int = 0


async def send_privately(visit: Visit, screen: Screen, told: str) -> None:
    """`told` is the message that tells the chat where it went."""
    if visit.place.private:
        return await visit.say(screen)
    t, player = visit.t, visit.player
    await visit.work.outbox.send_file_privately(player.id, screen, held=not player.reachable)
    way = start_link(visit.context.bot_username, "" if player.reachable else "file")
    return await visit.show(
        Screen(t(told, sent=int(player.reachable)), [[Button(t.plain("file-in-private"), way, is_link=True)]])
    )

"""Chats that change their id, and players who come and go."""

from bot.play.live_scene import LiveScene
from bot.play.outbox import Place
from bot.play.table import Table
from bot.play.work import Work
from bot.storage.models import CharacterRow, PostRow, TableRow
from bot.storage.statements import save
from engine.intervention import Leave


async def follow_upgrade(work: Work, old_chat: int, new_chat: int) -> None:
    """A group has become a supergroup. Telegram says so several times, and only the first does anything."""
    table = await work.table_at(old_chat)
    if table is not None and await _make_way(work, new_chat):
        table.row.chat_id = new_chat
        await save(table.row, "chat_id")
    # The old messages are out of reach, so only what was never sent follows.
    await PostRow.filter(chat_id=old_chat, message_id__isnull=False).delete()
    await PostRow.filter(chat_id=old_chat, kept=True).delete()
    await PostRow.filter(chat_id=old_chat).update(chat_id=new_chat)
    work.outbox.chats[new_chat] = False
    for live in await LiveScene.running(work, chat_id=old_chat):
        await live.move_to(Place(new_chat))


async def _make_way(work: Work, chat_id: int) -> bool:
    """An update from the new chat may have come first and made a table. An empty one gives way."""
    early = await work.table_at(chat_id)
    if early is None:
        return True
    if await CharacterRow.exists(table_id=early.id):
        return False
    await TableRow.filter(id=early.id).delete()
    return True


async def set_silenced(work: Work, chat_id: int, silenced: bool) -> None:
    """Nobody forfeits a move that the bot could not ask for."""
    for live in await LiveScene.running(work, chat_id=chat_id):
        if live.card.silenced != silenced:
            live.card = live.card.but(silenced=silenced)
            live.restart_timer()
            await (live.save() if silenced else live.redraw())


async def player_left(work: Work, table: Table, player: int) -> None:
    await CharacterRow.filter(table_id=table.id, owner=player).update(owner_left=True)
    for live in await LiveScene.running(work, table_id=table.id):
        await withdraw(live, player)


async def withdraw(live: LiveScene, player: int) -> None:
    for seat in live.scene.seats_of(player):
        if not live.scene.over and live.scene.state.seat(seat).standing:
            await live.play(Leave(seat=seat, reason="gone"))


async def player_present(table: Table, player: int) -> None:
    await CharacterRow.filter(table_id=table.id, owner=player, owner_left=True).update(owner_left=False)

"""What Telegram reports of a chat: who came and went, the bot included, and its upgrade to a supergroup."""

from functools import partial

from aiogram.types import ChatMemberUpdated, Message

from bot.campaign.membership import (
    follow_upgrade,
    groups_titled,
    player_left,
    player_present,
    set_reached,
    set_silenced,
)
from bot.campaign.place import Place
from bot.campaign.table import Table
from bot.features.settings.handlers.welcome import welcome
from bot.handlers.presenter import Presenter
from bot.handlers.visit import UpdateContext, Visit, meet
from bot.telegram.lookups import former_id, is_in_any, is_in_chat


async def follow_service_message(message: Message, work: Presenter, context: UpdateContext | None = None) -> bool:
    """Whether it is one."""
    chat_id = message.chat.id
    if message.migrate_to_chat_id:
        await follow_upgrade(work, chat_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await follow_upgrade(work, message.migrate_from_chat_id, chat_id)
    elif not (message.left_chat_member or message.new_chat_members):
        return False
    elif table := await work.table_at(chat_id):
        if message.left_chat_member:
            await _left(work, context, table, chat_id, message.left_chat_member.id)
        for member in message.new_chat_members or ():
            await player_present(table, member.id)
    return True


async def on_member_status(change: ChatMemberUpdated, work: Presenter, context: UpdateContext | None = None) -> None:
    """Sent only to a bot that is an admin. A large group has no other news of those who leave."""
    if table := await work.table_at(change.chat.id):
        member = change.new_chat_member
        if is_in_chat(member):
            await player_present(table, member.user.id)
        elif is_in_chat(change.old_chat_member) or member.status == "kicked":  # A muted commenter has not left.
            await _left(work, context, table, change.chat.id, member.user.id)


async def _left(work: Presenter, context: UpdateContext | None, table: Table, chat_id: int, player_id: int) -> None:
    """Only leaving the last of a table's chats withdraws a player."""
    if (player := await work.player(player_id)) is None:
        return await player_left(work, table, player_id)
    for former in table.ids_of(chat_id):
        await player.note_gone_from(former)
    others = {chat: player.last_seen_in(table.ids_of(chat)) is not None for chat in table.titles if chat != chat_id}
    stays = any(others.values())
    if others and context:
        stays = context.look_up("member", partial(is_in_any, chats=others, player=player_id))
    return None if stays else await player_left(work, table, player_id)


async def on_own_status(change: ChatMemberUpdated, work: Presenter, context: UpdateContext) -> None:
    now = change.new_chat_member
    if change.chat.type == "private" and (player := await work.player(change.chat.id)):
        await player.note_private_chat("open" if is_in_chat(now) else "blocked")
    if change.chat.type not in ("group", "supergroup"):
        return
    await set_reached(work, change.chat.id, is_in_chat(now))
    await set_silenced(work, change.chat.id, not is_in_chat(now) or not getattr(now, "can_send_messages", True))
    if is_in_chat(now) and not is_in_chat(change.old_chat_member) and not await _is_upgrade(change, work, context):
        visit = Visit(work, context, await meet(change.from_user), change.chat, Place(change.chat.id))
        await visit.open_table()
        await welcome(visit)


async def _is_upgrade(change: ChatMemberUpdated, work: Presenter, context: UpdateContext) -> bool:
    """The bot joins a new supergroup as if it were added, before or after it is told of the upgrade."""
    chat = change.chat
    if chat.type != "supergroup" or change.old_chat_member.status != "left":
        return False
    if table := await work.table_at(chat.id):
        return any(table.present_id(former) == chat.id for former in table.chats if former != chat.id)
    if not (namesakes := await groups_titled(chat.title or "")):
        return False
    if old_chat := context.look_up("former id", partial(former_id, chat_id=chat.id, candidates=namesakes)):
        await follow_upgrade(work, old_chat, chat.id)
    return old_chat is not None

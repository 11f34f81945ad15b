"""Messages from anonymous admins and channels, kept until someone owns them by a press."""

from aiogram.types import Message

from bot.storage.models import UnsignedRow


async def keep(message: Message, now: int) -> int:
    body = message.model_dump_json(exclude_unset=True, by_alias=True)
    return int((await UnsignedRow.create(chat_id=message.chat.id, at=now, body=body)).id)


async def take(message_key: int, chat_id: int) -> Message | None:
    """It can be taken once."""
    row = await UnsignedRow.get_or_none(id=message_key, chat_id=chat_id)
    deleted = row is not None and await UnsignedRow.filter(id=row.id).delete()
    return Message.model_validate_json(row.body) if row and deleted else None

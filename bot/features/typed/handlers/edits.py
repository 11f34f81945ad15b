"""An edited message counts only if it mends a roll that was refused, so no roll that was made is made again."""

from zlib import crc32

from aiogram.types import Message

from bot.campaign.player import Player, Unrolled
from bot.features.typed.handlers.messages import meant_by
from bot.features.typed.handlers.spelling import Command

_REMEMBERED = 5


async def note_refused(player: Player, message: Message) -> None:
    """Also one that was not understood at all, which may be a mistyped roll."""
    command = meant_by(message)
    # Ephemeral messages all have the id 0.
    if message.message_id and (command is None or command.name == "roll"):
        await player.note(unrolled=(*_others(player, message), _as_it_is(message))[-_REMEMBERED:])


async def mended_roll(message: Message) -> Command | None:
    """The roll that an edit asks for, if it may be made."""
    command = meant_by(message)
    if not command or command.name != "roll" or not message.from_user or message.sender_chat:
        return None
    player = await Player.at(message.from_user.id)
    if player is None or _others(player, message) == player.notes.unrolled:
        return None
    # Telegram also reports edits that leave the text as it was.
    return None if _as_it_is(message) in player.notes.unrolled else command


async def note_rolled(player: Player, message: Message) -> None:
    await player.note(unrolled=_others(player, message))


def _others(player: Player, message: Message) -> tuple[Unrolled, ...]:
    this = (message.chat.id, message.message_id)
    return tuple(each for each in player.notes.unrolled if (each.chat_id, each.message_id) != this)


def _as_it_is(message: Message) -> Unrolled:
    text = (message.text or message.caption or "").encode(errors="replace")
    return Unrolled(chat_id=message.chat.id, message_id=message.message_id, checksum=crc32(text))

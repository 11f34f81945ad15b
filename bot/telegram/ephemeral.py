"""Messages in a group that one person sees. Telegram may refuse one, or take it and never show it."""

from dataclasses import dataclass
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest

from bot.telegram.delivery import FORMAT
from bot.telegram.session import call

_ANSWER_WITHIN = 4
"""Seconds. The press is still waiting for its toast."""


@dataclass(frozen=True)
class Cause:
    """The press or the ephemeral command that a new message answers. Telegram honours it for 15 seconds."""

    query_id: str | None = None
    command_id: int | None = None


@dataclass(frozen=True)
class Ephemeral:
    chat_id: int
    topic_id: int | None
    receiver: int
    text: str
    """With none, the message is deleted."""
    markup: dict[str, Any] | None
    message_id: int | None
    """The one that it takes the place of."""
    cause: Cause | None


async def whisper(bot: Bot, message: Ephemeral) -> None:
    """Raises an AiogramError if Telegram has not taken it."""
    content = {"text": message.text, "reply_markup": message.markup, **FORMAT}
    if message.message_id:
        named: dict[str, Any] = {
            "chat_id": message.chat_id,
            "receiver_user_id": message.receiver,
            "ephemeral_message_id": message.message_id,
        }
        try:
            if message.text:
                await call(bot, "editEphemeralMessageText", _ANSWER_WITHIN, **named, **content)
            else:
                await call(bot, "deleteEphemeralMessage", _ANSWER_WITHIN, **named)
            return
        except TelegramBadRequest as error:
            if "message is not modified" in error.message:
                return
    if (cause := message.cause) and message.text:
        pressed = {"callback_query_id": cause.query_id} if cause.query_id else {}
        await call(
            bot,
            "sendMessage",
            _ANSWER_WITHIN,
            chat_id=message.chat_id,
            message_thread_id=message.topic_id,
            ephemeral_message_parameters={"receiver_user_id": message.receiver, **pressed},
            reply_parameters={"ephemeral_message_id": cause.command_id} if cause.command_id else None,
            **content,
        )

"""Messages in a group that one person sees. Telegram may refuse one, or take it and never show it.

A self-hosted server older than Bot API 10.3 ignores the receiver, and shows the message to the whole chat.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest

from bot.telegram.delivery import FORMAT
from bot.telegram.session import call

log = logging.getLogger(__name__)

_ANSWER_WITHIN = 12
"""Seconds. The server waits out a flood limit of up to 8 in silence, and then sends the message."""
LONGEST_EDIT = 1024
"""Characters. A new message may be longer."""
_TRIAL = {"text": "…", "disable_notification": True}


class Ignored(Exception):
    """This server would show the message to everyone."""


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
    length: int
    """Of the text as it is read, without its tags."""
    markup: dict[str, Any] | None
    message_id: int | None
    """The one that it takes the place of."""
    cause: Cause | None


class EphemeralClient:
    """Sends nothing but a trial until the server has kept one to its receiver. The trial then becomes the message.

    The proof is not stored, as the next start may meet another server.
    """

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._honoured: dict[bool, bool] = {}
        """By whether a press is answered. A server might hide a reply to a hidden command, and nothing else."""

    async def show(self, message: Ephemeral) -> int | None:
        """Gives a new message's id. Raises Ignored, or an AiogramError if Telegram has not taken it."""
        old = message.message_id
        if old and not message.text:
            await self._delete(message, old)
        elif not (old and await self._edit(message, old)) and message.cause and message.text:
            new = await self._show_anew(message, message.cause)
            # The id of one that has expired may have gone to the new one.
            if old and old != new:
                await self._delete(message, old)
            return new
        return None

    async def _show_anew(self, message: Ephemeral, cause: Cause) -> int:
        honoured = self._honoured.get(bool(cause.query_id))
        if honoured is None:
            trial = await self._send(message, cause, _TRIAL)
            if await self._edit(message, trial):
                return trial
            await self._delete(message, trial)
        elif not honoured:
            raise Ignored
        return await self._send(message, cause, _content(message))

    async def _send(self, message: Ephemeral, cause: Cause, content: dict[str, Any]) -> int:
        pressed = {"callback_query_id": cause.query_id} if cause.query_id else {}
        sent = await self._call(
            "sendMessage",
            message,
            message_thread_id=message.topic_id,
            ephemeral_message_parameters={"receiver_user_id": message.receiver, **pressed},
            reply_parameters={"ephemeral_message_id": cause.command_id} if cause.command_id else None,
            **content,
        )
        self._honoured[bool(pressed)] = honoured = "ephemeral_message_id" in sent
        if honoured:
            return int(sent["ephemeral_message_id"])
        log.warning("This Bot API server is too old for ephemeral messages, so cards get shared buttons")
        with suppress(AiogramError):
            await self._call("deleteMessage", message, message_id=sent["message_id"])
        raise Ignored

    async def _edit(self, message: Ephemeral, message_id: int) -> bool:
        """Whether that message now says it. No server can show an edit to anyone else."""
        if message.length > LONGEST_EDIT:
            return False
        try:
            await self._call("editEphemeralMessageText", message, **_named(message, message_id), **_content(message))
        except TelegramBadRequest as error:
            return "message is not modified" in error.message
        return True

    async def _delete(self, message: Ephemeral, message_id: int) -> None:
        with suppress(AiogramError):
            await self._call("deleteEphemeralMessage", message, **_named(message, message_id))

    async def _call(self, method: str, message: Ephemeral, **fields: Any) -> Any:
        return await call(self._bot, method, _ANSWER_WITHIN, chat_id=message.chat_id, **fields)


def _content(message: Ephemeral) -> dict[str, Any]:
    return {"text": message.text, "reply_markup": message.markup, **FORMAT}


def _named(message: Ephemeral, message_id: int) -> dict[str, Any]:
    return {"receiver_user_id": message.receiver, "ephemeral_message_id": message_id}

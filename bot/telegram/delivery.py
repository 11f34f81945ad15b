"""Makes one message say what its row says."""

import logging
from typing import Any

import orjson
from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramEntityTooLarge, TelegramForbiddenError
from aiogram.methods import SendDocument
from aiogram.types import BufferedInputFile

from bot.storage.models import PostRow
from bot.telegram.session import call

log = logging.getLogger(__name__)

_FORMAT: dict[str, Any] = {"parse_mode": "HTML", "link_preview_options": {"is_disabled": True}}
_MESSAGE_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_TOPIC_GONE = ("thread not found", "topic_closed", "topic_deleted")
_NOT_WELCOME = ("not enough rights", "have no rights", "chat not found", "chat_write_forbidden", "chat_restricted")


async def deliver(bot: Bot, post: PostRow) -> int | None:
    """Returns the message's id, or None if it cannot be shown and is not worth another try.

    Raises what a retry may cure: a flood wait, a moved chat, a network or server error.
    """
    try:
        if post.message_id and await _edit(bot, post):
            return int(post.message_id)
        # A deleted message comes back only if it has something to press.
        return await _send(bot, post) if post.text and (post.markup or not post.message_id) else None
    except TelegramForbiddenError:
        return None
    except (TelegramBadRequest, TelegramEntityTooLarge) as error:
        if not _says(error.message, _NOT_WELCOME + _TOPIC_GONE):
            log.error("Telegram refused a message in chat %s: %s", post.chat_id, error.message)
        return None


async def _edit(bot: Bot, post: PostRow) -> bool:
    where = {"chat_id": post.chat_id, "message_id": post.message_id, "reply_markup": _markup(post)}
    try:
        if post.text:
            await call(bot, "editMessageText", text=post.text, **where, **_FORMAT)
        else:
            await call(bot, "editMessageReplyMarkup", **where)
    except TelegramBadRequest as error:
        if _says(error.message, _MESSAGE_GONE):
            return False
        if "message is not modified" not in error.message:
            raise
    return True


async def _send(bot: Bot, post: PostRow) -> int:
    try:
        return await _send_to(bot, post, post.topic_id)
    except TelegramBadRequest as error:
        if not (post.topic_id and _says(error.message, _TOPIC_GONE)):
            raise
        return await _send_to(bot, post, None)


async def _send_to(bot: Bot, post: PostRow, topic_id: int | None) -> int:
    where = {
        "chat_id": post.chat_id,
        "message_thread_id": topic_id,
        "reply_markup": _markup(post),
        "disable_notification": post.background or None,
    }
    if post.file_name and post.file is not None:
        document = BufferedInputFile(post.file, post.file_name)
        return (await bot(SendDocument.model_validate(where | {"document": document, "caption": post.text}))).message_id
    return int((await call(bot, "sendMessage", text=post.text, **where, **_FORMAT))["message_id"])


def _markup(post: PostRow) -> Any:
    return orjson.loads(post.markup) if post.markup else None


def _says(description: str, phrases: tuple[str, ...]) -> bool:
    return any(phrase in description.lower() for phrase in phrases)

"""Sends a drawn picture, or puts it in a message's place."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from aiogram import Bot

from bot.telegram.session import call

_UPLOAD_WITHIN = 20
"""Seconds. A line that is too slow for pictures may still carry text."""


@dataclass(frozen=True)
class Photo:
    file: bytes | str
    """Its content, or Telegram's id of it."""
    caption: str
    taken: Callable[[str], None]
    """Is told the id by which it can be sent again."""


async def send_photo(bot: Bot, photo: Photo, **where: Any) -> int:
    return await _call(bot, "sendPhoto", photo, photo=_named(photo), caption=photo.caption, parse_mode="HTML", **where)


async def edit_photo(bot: Bot, photo: Photo, **where: Any) -> int:
    """A text message becomes a photo too."""
    media = {"type": "photo", "media": _named(photo), "caption": photo.caption, "parse_mode": "HTML"}
    return await _call(bot, "editMessageMedia", photo, media=media, **where)


def _named(photo: Photo) -> str:
    return photo.file if isinstance(photo.file, str) else "attach://picture"


async def _call(bot: Bot, method: str, shown: Photo, /, **fields: Any) -> int:
    upload = {"picture": shown.file} if isinstance(shown.file, bytes) else {}
    sent = await call(bot, method, _UPLOAD_WITHIN, **fields, **upload)
    shown.taken(sent["photo"][-1]["file_id"])
    return int(sent["message_id"])

"""Fetches an upload from Telegram, or from a self-hosted Bot API server.

A file's address and its path both hold the token, so no error that quotes one leaves this module.
"""

import asyncio
import logging
import os
from contextlib import aclosing, suppress
from urllib.parse import urlsplit

from aiogram import Bot
from aiohttp import ClientError, ClientResponseError

from bot.features.transfer.files.cells import LARGEST_FILE, ensure_small
from engine.refusal import Refusal

log = logging.getLogger(__name__)


async def download(bot: Bot, file_id: str) -> bytes:
    """Raises a Refusal, having fetched little more than the largest file whatever size was declared."""
    path = (await bot.get_file(file_id)).file_path or ""
    self_hosted = (urlsplit(bot.session.api.base).hostname or "").rstrip(".") != "api.telegram.org"
    on_disk = self_hosted and os.path.isabs(path)
    if on_disk:
        # If the folder is not shared with the bot, a web server in front of the Bot API may still serve it.
        with suppress(OSError):
            return await asyncio.to_thread(_from_disk, path)
    try:
        return await _from_web(bot, path)
    except (ClientError, TimeoutError) as error:
        if not (self_hosted and isinstance(error, ClientResponseError) and error.status == 404):
            raise Refusal("refused-telegram") from None
    log.warning("An upload cannot be fetched. Run the Bot API server with --local, and let the bot read its folder.")
    raise Refusal("import-refused-not-shared" if on_disk else "import-refused-not-served")


def _from_disk(path: str) -> bytes:
    if not os.path.isfile(path):  # Opening a pipe would wait for ever.
        raise FileNotFoundError
    with open(path, "rb") as file:
        content = file.read(LARGEST_FILE + 1)
    ensure_small(len(content))
    return content


async def _from_web(bot: Bot, path: str) -> bytes:
    content = bytearray()
    async with aclosing(bot.session.stream_content(bot.session.api.file_url(bot.token, path))) as chunks:
        async for chunk in chunks:
            content += chunk
            ensure_small(len(content))
    return bytes(content)

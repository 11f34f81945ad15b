"""The connection to the Bot API."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import orjson
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import AiogramError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from aiogram.utils.token import TokenValidationError

from bot.config import Settings, SetupError
from bot.render.menu import menu_commands
from bot.render.texts import LANGUAGES, Texts
from bot.telegram.session import Session

log = logging.getLogger(__name__)

_GET_A_TOKEN = "Copy the token that @BotFather gives for your bot into BOT_TOKEN, in the environment or in .env."


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[Bot]:
    """A bot whose token Telegram has accepted."""
    if settings.bot_token is None:
        raise SetupError(f"BOT_TOKEN is not set. {_GET_A_TOKEN} With no token, try `turnkeeper playground`.")
    token = settings.bot_token.get_secret_value().strip()
    api = TelegramAPIServer.from_base(settings.telegram_api_url)
    session = Session(api=api, json_loads=orjson.loads, timeout=30)
    try:
        bot = Bot(token, session, DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True))
    except TokenValidationError:
        raise SetupError(f"BOT_TOKEN does not look like a token (digits, a colon, letters). {_GET_A_TOKEN}") from None
    async with bot:
        try:
            await bot.me()
        except (TelegramUnauthorizedError, TelegramNotFound):
            raise SetupError(f"Telegram does not accept BOT_TOKEN. {_GET_A_TOKEN}") from None
        except AiogramError as error:
            raise SetupError(
                f"The Bot API at {settings.telegram_api_url} cannot be reached ({type(error).__name__}). "
                "Check the network, and TELEGRAM_API_URL if you set it."
            ) from None
        yield bot


async def publish_menus(bot: Bot) -> None:
    try:
        for language in (None, *LANGUAGES):
            t = Texts(language or "en")
            for private in (True, False):
                scope = BotCommandScopeAllPrivateChats() if private else BotCommandScopeAllGroupChats()
                menu = [BotCommand(command=c, description=t.plain(f"command-{c}")) for c in menu_commands(private)]
                await bot.set_my_commands(menu, scope, language)
    except AiogramError as error:
        log.warning("The command menus were not updated: %s", error)

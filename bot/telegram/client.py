"""The connection to the Bot API."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from email.utils import parsedate_to_datetime
from typing import Any

import orjson
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import AiogramError, TelegramNetworkError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.utils.token import TokenValidationError
from aiohttp import ClientError, ClientTimeout

from bot.clock import Clock
from bot.config import Settings, SetupError
from bot.logs import redacted
from bot.telegram.proxy import proxy_for
from bot.telegram.session import ProxiedSession, Session

_GET_A_TOKEN = "Copy the token that @BotFather gives for your bot into BOT_TOKEN, in the environment or in .env."
_CLOCK_MAY_DIFFER = 180
"""Seconds."""


class BadToken(SetupError):
    pass


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[Bot]:
    """A bot whose token Telegram has accepted."""
    async with new_bot(settings) as bot:
        await sign_in(bot, settings)
        yield bot


def new_bot(settings: Settings) -> Bot:
    """It has made no call yet. Raises SetupError."""
    if settings.bot_token is None:
        raise BadToken(f"BOT_TOKEN is not set. {_GET_A_TOKEN} With no token, try `turnkeeper playground`.")
    token = settings.bot_token.get_secret_value().strip()
    api = TelegramAPIServer.from_base(settings.telegram_api_url)
    options: dict[str, Any] = {"api": api, "json_loads": orjson.loads, "timeout": 30}
    session = ProxiedSession(proxy, **options) if (proxy := proxy_for(settings)) else Session(**options)
    try:
        return Bot(token, session, DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True))
    except TokenValidationError:
        raise BadToken(f"BOT_TOKEN does not look like a token (digits, a colon, letters). {_GET_A_TOKEN}") from None


async def sign_in(bot: Bot, settings: Settings) -> None:
    """Raises BadToken if Telegram answers and refuses, and SetupError if it does not answer."""
    try:
        await bot.me()
    except (TelegramUnauthorizedError, TelegramNotFound):
        raise BadToken(f"Telegram does not accept BOT_TOKEN. {_GET_A_TOKEN}") from None
    except AiogramError as error:
        why = error.message if isinstance(error, TelegramNetworkError) else type(error).__name__
        if "certificate" in why.lower():
            advice = "Check this machine's date, and whether something on the way replaces certificates."
        elif proxy := proxy_for(settings):
            advice = f"Check that the proxy {proxy} runs, and its address, user and password in {proxy.setting}."
        else:
            advice = "Check the network, and TELEGRAM_API_URL if you set it. Where Telegram is blocked, set PROXY_URL."
        complaint = f"The Bot API at {settings.telegram_api_url} cannot be reached ({why}). {advice}"
        raise SetupError(redacted(complaint)) from None


async def clock_lead(bot: Bot, clock: Clock) -> float | None:
    """Seconds by which the clock is ahead of Telegram's, if Telegram tells its time. A refused token will do."""
    assert isinstance(bot.session, Session)
    client = await bot.session.create_session()
    try:
        async with client.post(bot.session.api.api_url(bot.token, "getMe"), timeout=ClientTimeout(10)) as reply:
            return clock.now() - parsedate_to_datetime(reply.headers.get("Date", "")).timestamp()
    except (TimeoutError, ClientError, ValueError):
        return None


def clock_complaint(lead: float | None) -> str | None:
    if lead is None or abs(lead) <= _CLOCK_MAY_DIFFER:
        return None
    minutes = round(abs(lead) / 60)
    span = f"{minutes} minutes" if minutes < 120 else f"{round(minutes / 60)} hours"
    span = span if minutes < 2880 else f"{round(minutes / 1440)} days"
    return (
        f"This machine's clock is {span} {'ahead of' if lead > 0 else 'behind'} Telegram's, so deadlines and nights "
        "will come at wrong times. Set it, and switch on time synchronisation (NTP)."
    )

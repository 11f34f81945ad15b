"""Wires the unchanged bot, the stand-in and the page together."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from bot.app import running
from bot.clock import Clock
from bot.config import Settings, SetupError
from bot.playground.api import BotApi, on_loopback
from bot.playground.page import Page
from bot.playground.telegram import Telegram
from engine.dice import LiveDice


@asynccontextmanager
async def playground(port: int, seed: int | None = None) -> AsyncIterator[str]:
    """Gives the page's address."""
    clock = Clock()
    api = BotApi(Telegram(clock.now))
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="turnkeeper-playground-"))
        # Constructed, not loaded: nothing in the environment or in .env may point this bot at real data.
        settings = Settings.model_construct(
            bot_token=SecretStr(api.token),
            database_url=f"sqlite://{Path(folder) / 'playground.db'}",
            telegram_api_url=await stack.enter_async_context(on_loopback(api.application())),
            send_pacing=False,
        )
        app = await stack.enter_async_context(running(settings, clock=clock, dice=LiveDice(seed)))
        try:
            url = await stack.enter_async_context(on_loopback(Page(api, app).application(), port))
        except OSError as error:
            raise SetupError(f"Port {port} cannot be used ({error.strerror}). Choose another with --port.") from None
        yield url

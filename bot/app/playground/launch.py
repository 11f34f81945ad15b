"""Wires the unchanged bot, the stand-in and the page together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

from pydantic import SecretStr

from bot.app.playground.api import BotApi, on_loopback
from bot.app.playground.chats import Chat
from bot.app.playground.page import Page
from bot.app.playground.telegram import Telegram
from bot.app.running import running
from bot.app.runtime.writer import Writer
from bot.campaign.player import Player
from bot.campaign.table import Table
from bot.clock import Clock
from bot.config import Settings, SetupError
from bot.handlers.presenter import Presenter
from bot.render.texts import Texts
from engine.catalog import systems
from engine.dice import LiveDice


class _Tables:
    def __init__(self, write: Writer) -> None:
        self._write = write

    async def language(self, chat_id: int) -> str | None:
        return table.settings.language if (table := await self._table(chat_id)) else None

    async def next_night(self, chat_id: int) -> int | None:
        return table.next_night if (table := await self._table(chat_id)) else None

    async def fill(self, group: Chat, language: str) -> None:
        async def found(work: Presenter) -> None:
            table, players = await work.new_table(group.id, group.title, language), list(group.members)
            for player in players:
                await Player.met(player.id, player.name, language)
            for system in (each for each in systems().values() if each.demo):
                await resolve_name(system.demo)(work, table, [each.id for each in players], Texts(language).plain)

        await self._write(found)

    async def _table(self, chat_id: int) -> Table | None:
        # Shielded: a closed tab must not cancel a transaction.
        return await asyncio.shield(self._write(lambda work: work.table_at(chat_id)))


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
            url = await stack.enter_async_context(on_loopback(Page(api, app, _Tables(app.write)).application(), port))
        except OSError as error:
            raise SetupError(f"Port {port} cannot be used ({error.strerror}). Choose another with --port.") from None
        yield url

"""Workers that share a PostgreSQL database. Advisory locks pick the one that migrates and the one that leads."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

import asyncpg
from tortoise.connection import get_connection

from bot.storage.postgres import CONNECT_SECONDS

log = logging.getLogger(__name__)

MIGRATING, LEADING = 0x7475726E_01, 0x7475726E_02
COUNT_WORKERS = (
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE 'turnkeeper%'"
)
_CHANNEL = "turnkeeper_posts"
_ASK_EVERY = 0.5
_ANSWER_WITHIN = 3
# The server ends a silent leader's session, which frees the lock even if its machine has frozen or vanished.
# A leader that is cut off has given up by then.
_SERVER_SETTINGS = {"application_name": "turnkeeper election", "idle_session_timeout": "6s"}


@asynccontextmanager
async def migrating_alone(url: str) -> AsyncIterator[None]:
    connection = await asyncpg.connect(url, timeout=CONNECT_SECONDS)
    try:
        await connection.execute("SELECT pg_advisory_lock($1)", MIGRATING)
        if connection.get_server_version().major < 14:
            raise asyncpg.InterfaceError("PostgreSQL 14 or later is needed")
        yield
    finally:
        connection.terminate()


async def tell_leader(chats: Mapping[int, bool]) -> None:
    """Call it in the transaction that stores the messages: the leader hears of them when it commits."""
    notes = [f"{chat_id} {lazy:d}" for chat_id, lazy in chats.items()]
    await get_connection("default").execute_query(
        "SELECT pg_notify($1, note) FROM unnest($2::text[]) AS note", [_CHANNEL, notes]
    )


class Election:
    """Whether this worker is the one that sends, ticks and polls. With no `url` it has no rivals."""

    def __init__(self, url: str | None, on_messages: Callable[[Mapping[int, bool]], None]) -> None:
        self._url, self._on_posts = url, on_messages
        self.won, self.lost = asyncio.Event(), asyncio.Event()

    async def run(self) -> None:
        if self._url is None:
            return self._decide(True)
        warned = False
        while True:
            try:
                connection = await asyncpg.connect(
                    self._url, timeout=CONNECT_SECONDS, command_timeout=_ANSWER_WITHIN, server_settings=_SERVER_SETTINGS
                )
                warned = False
                try:
                    await self._stand(connection)
                finally:
                    connection.terminate()
            except Exception as error:
                if not warned:
                    log.warning("This worker cannot lead until it reaches the database again: %r", error)
                warned = True
            self._decide(False)
            await asyncio.sleep(_ASK_EVERY)

    async def _stand(self, connection: asyncpg.Connection) -> None:
        while not await connection.fetchval("SELECT pg_try_advisory_lock($1)", LEADING):
            self._decide(False)
            await asyncio.sleep(_ASK_EVERY)
        await connection.add_listener(_CHANNEL, self._hear)
        self._decide(True)
        while True:
            await asyncio.sleep(_ASK_EVERY)
            await connection.execute("SELECT 1")

    def _decide(self, leading: bool) -> None:
        (self.lost if leading else self.won).clear()
        (self.won if leading else self.lost).set()

    def _hear(self, connection: object, sender: int, channel: str, note: str) -> None:
        chat_id, lazy = map(int, note.split())
        self._on_posts({chat_id: bool(lazy)})

"""The HTTP port: the webhook, health and metrics."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from urllib.parse import unquote, urlsplit

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.clock import Clock
from bot.config import Settings, SetupError
from bot.metrics import DUE_LATENESS, SEND_BACKLOG
from bot.storage.models import HeartbeatRow, OutboxRow, SceneRow, TableRow
from bot.storage.outage import keeps_failing
from bot.telegram.webhook import Webhook

log = logging.getLogger(__name__)

BODY_LIMIT = 2**20
DEFAULT_PORT = 8080
_DATABASE_ANSWERS_WITHIN = 3


@asynccontextmanager
async def serving(settings: Settings, clock: Clock, webhook: Webhook | None, grace: float) -> AsyncIterator[None]:
    app = web.Application(client_max_size=BODY_LIMIT)
    app.router.add_get("/healthz", _health)
    app.router.add_get("/metrics", partial(_metrics, clock))
    if webhook:
        app.router.add_post(unquote(urlsplit(settings.webhook_url or "").path) or "/", webhook.take)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=grace)
    await runner.setup()
    port = settings.port or DEFAULT_PORT
    try:
        try:
            await web.TCPSite(runner, settings.listen_host, port).start()
        except OSError as error:
            raise SetupError(f"Port {port} cannot be used ({error.strerror}). Check PORT and LISTEN_HOST.") from None
        log.info("Listening on %s, port %s", settings.listen_host, port)
        yield
    finally:
        await runner.cleanup()


async def _health(request: web.Request) -> web.Response:
    if keeps_failing():
        return web.Response(status=503, text="The database keeps failing. The log says why.")
    try:
        async with asyncio.timeout(_DATABASE_ANSWERS_WITHIN):
            await HeartbeatRow.exists()
    except Exception:
        return web.Response(status=503, text="The database does not answer.")
    return web.Response(text="ok")


async def _metrics(clock: Clock, request: web.Request) -> web.Response:
    # The counters are wanted most when the database is down. The gauges then keep their last values.
    with suppress(Exception):
        async with asyncio.timeout(_DATABASE_ANSWERS_WITHIN):
            SEND_BACKLOG.set(await OutboxRow.filter(pending=True).count())
            now = clock.now()
            for kind, model, column in (("deadline", SceneRow, "due_at"), ("night", TableRow, "night_at")):
                oldest = await model.filter(**{f"{column}__lte": now}).order_by(column).limit(1).values_list(column)
                DUE_LATENESS.labels(kind).set(now - oldest[0][0] if oldest else 0)
    return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

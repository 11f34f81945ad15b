"""The stand-in's HTTP side: a Bot API on loopback that can be told to fail."""

import asyncio
import json
import secrets
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from email.utils import formatdate
from urllib.parse import unquote

from aiohttp import web

from bot.app.playground.chats import BOT, present
from bot.app.playground.errors import ApiError, Fault
from bot.app.playground.markup import Json
from bot.app.playground.methods import Methods
from bot.app.playground.telegram import Telegram

_SENT_AS_JSON = {
    "allowed_updates",
    "commands",
    "disable_notification",
    "drop_pending_updates",
    "ephemeral_message_parameters",
    "media",
    "reply_markup",
    "reply_parameters",
    "scope",
    "show_alert",
}


@asynccontextmanager
async def on_loopback(app: web.Application, port: int = 0) -> AsyncIterator[str]:
    """Serves `app` and gives its address. Port 0 is any free one."""
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


class BotApi:
    def __init__(self, telegram: Telegram) -> None:
        self.telegram = telegram
        self.methods = Methods(telegram)
        self.token = f"{BOT.id}:{secrets.token_urlsafe(26)}"
        self.calls: Counter[str] = Counter()
        self.faults: list[str] = []
        self._failures: defaultdict[str, deque[ApiError]] = defaultdict(deque)
        self._lost_replies: Counter[str] = Counter()
        self._delays: dict[str, float] = {}

    def fail(self, method: str, code: int = 502, text: str = "Bad Gateway", times: int = 1, **parameters: int) -> None:
        """The next calls of `method` are refused and have no effect."""
        self._failures[method].extend(ApiError(code, text, **parameters) for _ in range(times))

    def lose_reply(self, method: str, times: int = 1) -> None:
        """The next calls of `method` take effect, but the connection drops before the answer."""
        self._lost_replies[method] += times

    def delay(self, method: str, seconds: float) -> None:
        """The next call of `method` takes effect and is answered late, as when the server waits out a flood limit."""
        self._delays[method] = seconds

    def recover(self) -> None:
        self._delays.clear()
        self._failures.clear()
        self._lost_replies.clear()

    def application(self) -> web.Application:
        app = web.Application(client_max_size=50 * 2**20)
        app.router.add_route("*", "/bot{token}/{method}", self._call)
        app.router.add_get("/file/bot{token}/documents/{id}", self._download)
        app.on_response_prepare.append(self._date)
        return app

    async def _date(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Date"] = formatdate(self.telegram.now(), usegmt=True)

    async def _call(self, request: web.Request) -> web.Response:
        method = request.match_info["method"]
        try:
            result = await self._result(method, request)
        except ApiError as error:
            if isinstance(error, Fault):
                self.faults.append(f"{method}: {error}")
            details = present(error_code=error.code, description=error.description, parameters=error.parameters or None)
            return web.json_response({"ok": False, **details}, status=error.code)
        finally:
            self.telegram.announce_change()
        if method in self._delays:
            await asyncio.sleep(self._delays.pop(method))
        if self._lost_replies[method] and request.transport:
            self._lost_replies[method] -= 1
            request.transport.abort()
        return web.json_response({"ok": True, "result": result})

    async def _result(self, method: str, request: web.Request) -> object:
        if request.match_info["token"] != self.token:
            raise ApiError(401, "Unauthorized")
        self.calls[method] += 1
        if self._failures[method]:
            raise self._failures[method].popleft()
        try:
            return await self.methods.named(method)(await _parameters(request))
        except (KeyError, ValueError) as error:
            raise Fault(f"a parameter is missing or malformed: {error!r}") from error

    async def _download(self, request: web.Request) -> web.Response:
        document = self.telegram.documents.get(request.match_info["id"])
        if request.match_info["token"] != self.token or document is None or not self.methods.serves_files:
            raise web.HTTPNotFound
        if self._failures["download"]:
            return web.Response(status=self._failures["download"].popleft().code)
        return web.Response(body=document.content)


async def _parameters(request: web.Request) -> Json:
    if request.content_type == "application/json":
        return dict(await request.json())
    given: Json = {}
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file as file:
                given[name] = (unquote(value.filename), file.read())
        else:
            given[name] = json.loads(value) if name in _SENT_AS_JSON else value
    return given

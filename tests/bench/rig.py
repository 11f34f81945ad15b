"""A bot process and a lean Bot API on loopback, which times each press until its toast."""

import asyncio
import os
import sys
import time
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path

import orjson
from aiohttp import web

from bot.app.playground.api import on_loopback
from tests.bench.population import CARD, url_of

ME = {"id": 42, "is_bot": True, "first_name": "Bench", "username": "bench_bot"}
LONGEST_WAIT = 120
_ids = count(1)


class Rig:
    def __init__(self):
        self.updates, self.waiting, self.cards = [], {}, {}
        self.news, self.polled = asyncio.Event(), asyncio.Event()
        self.last_write = 0

    async def call(self, request):
        method, result = request.match_info["method"], True
        given = await (request.json() if request.content_type == "application/json" else request.post())
        if method == "getMe":
            result = ME
        elif method in ("getMyDescription", "getMyShortDescription"):
            result = {"description": "", "short_description": ""}
        elif method == "getUpdates":
            self.polled.set()
            result = await self._updates(int(given.get("offset", 0)), min(5, int(given.get("timeout", 0))))
        elif method == "answerCallbackQuery":
            self.waiting.pop(given["callback_query_id"]).set_result(time.perf_counter())
        elif method in ("editMessageText", "sendMessage"):
            markup = given.get("reply_markup", {"inline_keyboard": []})
            markup = orjson.loads(markup) if isinstance(markup, str) else markup
            result = self.cards[int(given["chat_id"])] = _message(int(given["chat_id"]), given["text"], markup)
            self.last_write = time.perf_counter()
        return web.Response(body=orjson.dumps({"ok": True, "result": result}), content_type="application/json")

    async def _updates(self, offset, seconds):
        self.updates = [update for update in self.updates if update["update_id"] >= offset]
        if not self.updates:
            self.news.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.news.wait(), seconds)
        return self.updates[:100]

    async def press(self, chat, player, data):
        """Seconds until the toast."""
        number, toast = next(_ids), asyncio.get_running_loop().create_future()
        self.waiting[str(number)] = toast
        query = {
            "id": str(number),
            "from": {"id": player, "is_bot": False, "first_name": "Player"},
            "chat_instance": "1",
            "message": self.cards.get(chat) or _message(chat, "Card", {"inline_keyboard": []}),
            "data": data,
        }
        self.updates.append({"update_id": number, "callback_query": query})
        self.news.set()
        began = time.perf_counter()
        return await asyncio.wait_for(toast, LONGEST_WAIT) - began

    async def flat_out(self, presses, at_once=20):
        """Presses per second of the bot's CPU time."""
        queue, began = iter(presses), cpu_seconds(self.pid)

        async def player():
            for press in queue:
                await self.press(*press)

        await asyncio.gather(*(player() for _ in range(at_once)))
        await self.settle()
        return len(presses) / (cpu_seconds(self.pid) - began)

    async def steadily(self, presses, a_second=50):
        """The time to each toast."""
        began, tasks = time.perf_counter(), []
        for index, press in enumerate(presses):
            await asyncio.sleep(began + index / a_second - time.perf_counter())
            tasks.append(asyncio.create_task(self.press(*press)))
        return await asyncio.gather(*tasks)

    async def settle(self):
        while time.perf_counter() - self.last_write < 0.5:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


def cpu_seconds(pid):
    """From the process's own CPU clock, as Linux numbers it."""
    return time.clock_gettime(~pid << 3 | 2)


def mebibytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def _message(chat, text, markup):
    place = {"id": chat, "type": "supergroup", "title": "Group"}
    return {"message_id": CARD, "date": 1, "chat": place, "from": ME, "text": text, "reply_markup": markup}


@asynccontextmanager
async def bot_process(command, token, url, database):
    """Gives its id. `url` is a stand-in's."""
    settings = {"BOT_TOKEN": token, "TELEGRAM_API_URL": url, "DATABASE_URL": url_of(database)}
    env = os.environ | settings | {"SEND_PACING": "off", "WEBHOOK_URL": ""}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", *command, env=env, stderr=asyncio.subprocess.PIPE
    )
    log = asyncio.create_task(process.stderr.read())
    try:
        yield process.pid
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        if await process.wait() or b"Traceback" in await log:
            sys.stderr.buffer.write(await log)


@asynccontextmanager
async def rigged(*command, database=""):
    rig, app = Rig(), web.Application()
    app.router.add_post("/{token}/{method}", rig.call)
    async with on_loopback(app) as url, bot_process(command, "42:bench", url, database) as rig.pid:
        await asyncio.wait_for(rig.polled.wait(), LONGEST_WAIT)
        yield rig

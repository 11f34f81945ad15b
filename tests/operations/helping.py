import asyncio
import socket
from contextlib import asynccontextmanager

import aiohttp
from tortoise.connection import get_connection

from bot.app.running import running

SECRET = "a-secret_1"


async def eventually(condition):
    """The limit only turns a hang into a failure."""
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def by_webhook(port):
    url = f"http://127.0.0.1:{port}/telegram"
    return {"webhook_url": url, "webhook_secret": SECRET, "port": port}


async def fetch(port, path, method="GET", **details):
    async with aiohttp.request(method, f"http://127.0.0.1:{port}{path}", **details) as response:
        return response.status, await response.text()


async def post(port, update=None, secret=SECRET, **details):
    headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
    return (await fetch(port, "/telegram", "POST", json=update, headers=headers, **details))[0]


@asynccontextmanager
async def another_worker(world, **settings):
    """In its own task, as Tortoise keeps its connections in the task's context."""
    started, stop = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def run():
        async with running(world.settings(**settings), clock=world.clock) as app:
            started.set_result(app)
            await stop.wait()

    task = asyncio.create_task(run())
    await asyncio.wait([task, started], return_when=asyncio.FIRST_COMPLETED)
    try:
        yield started.result() if started.done() else task.result()
    finally:
        stop.set()
        await task


def hold(world, method, chat=None):
    """Calls of that method, for that chat, hang until the event that this gives is set."""
    released, real = asyncio.Event(), getattr(world.api.methods, method)
    released.reached = 0

    async def held(given):
        if chat is None or int(given["chat_id"]) == chat.id:
            released.reached += 1
            await released.wait()
        return await real(given)

    setattr(world.api.methods, method, held)
    return released


async def connection_of(world):
    """The running bot's own aiosqlite connection."""

    async def find():
        return get_connection("default")._connection

    return await world.inside(find())

"""Real processes, killed by an update and by others."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager

import pytest

from bot.app.playground.api import BotApi, on_loopback
from bot.app.playground.chats import BOT, User
from bot.app.playground.telegram import Telegram
from tests.faults.cluster import Cluster
from tests.faults.worker import DEADLY_COMMAND
from tests.operations.helping import eventually, hold

pytestmark = pytest.mark.soak


@asynccontextmanager
async def one_process(database_url, folder):
    if not database_url.startswith("sqlite"):
        pytest.skip("one process is enough")
    api = BotApi(Telegram())
    async with on_loopback(api.application()) as api_url:
        cluster = Cluster(database_url, api, api_url, folder)
        try:
            await cluster.up()
            yield cluster
        finally:
            cluster.clear_up()


async def restart_once_dead(cluster):
    (process,) = cluster.processes.values()
    await eventually(lambda: not process.is_alive())
    cluster.processes.clear()
    await cluster.start()


async def test_an_update_that_kills_the_process_twice_is_set_aside(database_url, tmp_path):
    async with one_process(database_url, tmp_path) as cluster:
        telegram, ann, bob = cluster.api.telegram, User(1, "Ann", "en"), User(2, "Bob", "en")
        hers, his = telegram.private_chat(ann), telegram.private_chat(bob)
        telegram.say(ann, hers, f"/{DEADLY_COMMAND}")
        await restart_once_dead(cluster)
        telegram.say(bob, his, "/roll d20")
        await restart_once_dead(cluster)
        await eventually(lambda: hers.from_bot and his.from_bot)
        assert ("set it aside" in hers.last.text, "d20" in his.last.text) == (True, True)
        assert ["set aside" in line for line in cluster.errors()] == [True]


async def test_kills_that_find_an_update_waiting_never_set_it_aside(database_url, tmp_path):
    async with one_process(database_url, tmp_path) as cluster:
        telegram, ann = cluster.api.telegram, User(1, "Ann", "en")
        group = telegram.group("Clan", ann, kind="supergroup")
        group.members[BOT], admins = "member", hold(cluster, "on_get_chat_administrators")
        telegram.say(ann, group, "/gm")
        for tries in range(1, 4):
            await eventually(lambda: admins.reached >= tries)  # noqa: B023
            os.kill(next(iter(cluster.processes.values())).pid, signal.SIGKILL)
            await restart_once_dead(cluster)
        admins.set()
        await asyncio.wait_for(telegram.until(lambda: group.from_bot), 60)
        assert ("The GM's tools" in group.last.text, cluster.errors()) == (True, [])

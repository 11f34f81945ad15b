"""Kills, freezes and starves real processes while a crowd plays, then audits the result.

The seed fixes the faults and their delays. Where each one lands in the bot's work is up to the machine.
"""

import asyncio
import os
import random
import resource
import shlex
import signal
import time
from contextlib import suppress

from bot.app.playground.api import BotApi, on_loopback
from bot.app.playground.telegram import Telegram
from bot.app.runtime.watchdog import SETTLED_AFTER
from tests.faults.audit import audit
from tests.faults.cluster import HUNG_AFTER, Cluster
from tests.faults.crowd import Crowd

DAY = 24 * 3600
_NOON = 12 * 3600
_KILLS_A_DAY = 8
_CHATS_OF_EACH_KIND = 3


class Storm:
    def __init__(self, cluster, seed):
        self.cluster, self.api, self.chance = cluster, cluster.api, random.Random(seed)
        self.crowd = Crowd(self.api.telegram, random.Random(f"crowd {seed}"))
        self.unreadable = set()
        self.takeovers = {"kill": [], "freeze": []}
        self.outages = []

    async def blow(self, kills):
        cluster, chance = self.cluster, self.chance
        await self._run_out_of_disk() if not cluster.shared else await self._lose_the_database()
        if cluster.shared:
            await self._lose_the_leader("freeze")
        rounds = 0
        while cluster.kills < kills:
            rounds += 1
            self._upset_telegram()
            # Most kills fall in play, and some in start-up.
            await (cluster.start() if chance.random() < 0.15 else cluster.up())
            # Now and then it lives long enough to take up the updates that it was busy with when it was killed.
            settling = SETTLED_AFTER + 1 if rounds % _KILLS_A_DAY == 5 else 0
            await asyncio.sleep(settling + chance.uniform(0, 0.8))
            if rounds % _KILLS_A_DAY == 3:
                await cluster.kill(*cluster.ports)
                cluster.ahead += chance.choice([1, 1, 2]) * DAY
                self.outages.append("downtime")
            elif cluster.shared and rounds % _KILLS_A_DAY == 1:
                await self._lose_the_leader("kill")
            else:
                await cluster.kill(chance.choice(cluster.ports))
        await cluster.up()

    def _upset_telegram(self):
        api, method = self.api, self.chance.choice(["sendMessage", "editMessageText", "answerCallbackQuery"])
        api.lose_reply(method)
        api.fail(self.chance.choice([method, "getUpdates"]), self.chance.choice([500, 502]))
        if self.chance.random() < 0.3:
            api.fail(method, 429, "Too Many Requests: retry after 1", retry_after=1)
        self.unreadable.add(api.telegram.next_update_id)
        api.telegram.push(message={"chat": "nonsense"})

    async def _run_out_of_disk(self):
        """A limit on file size makes the kernel fail every write, as a full disk does."""
        if not hasattr(resource, "prlimit"):
            return
        (process,) = self.cluster.processes.values()
        await asyncio.sleep(1)
        usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
        await asyncio.sleep(1.5)
        assert self.api.telegram.updates, "updates were confirmed that could not be stored"
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)
        await self._play_goes_on("full disk")

    async def _lose_the_database(self):
        if command := os.environ.get("TEST_DATABASE_RESTART"):
            await asyncio.sleep(1)
            restart = await asyncio.create_subprocess_exec(*shlex.split(command))
            assert await restart.wait() == 0
            await self._play_goes_on("database restart")

    async def _play_goes_on(self, after):
        moves = len(self.crowd.pressed) + 3 * len(self.crowd.plays)
        async with asyncio.timeout(HUNG_AFTER):
            await self.api.telegram.until(lambda: len(self.crowd.pressed) > moves)
        self.outages.append(after)

    async def _lose_the_leader(self, how):
        cluster = self.cluster
        leader = await cluster.up()
        process, lost_at = cluster.processes[leader], time.monotonic()
        await cluster.kill(leader) if how == "kill" else os.kill(process.pid, signal.SIGSTOP)
        await cluster.until("turnkeeper_leader", 1, [port for port in cluster.ports if port != leader])
        self.takeovers[how].append(time.monotonic() - lost_at)
        if how == "freeze":
            os.kill(process.pid, signal.SIGCONT)
            await cluster.until("turnkeeper_leader", 0, [leader])

    async def calm(self):
        self.api.recover()
        await asyncio.sleep(SETTLED_AFTER)
        async with asyncio.timeout(HUNG_AFTER):
            await self.api.telegram.until(lambda: not self.api.telegram.updates)
        for _ in range(3):  # What the inbox still holds, and each tick, may add to the backlog.
            await self.cluster.until("turnkeeper_due_lateness_seconds", 0)
            await self.cluster.until("turnkeeper_send_backlog", 0)
            await asyncio.sleep(0.3)


async def storm(url, folder, kills, seed):
    """Gives what was done and checked, or raises AssertionError."""
    api = BotApi(Telegram(lambda: cluster.now()))
    async with on_loopback(api.application()) as api_url:
        cluster = Cluster(url, api, api_url, folder)
        # From noon, so that the only nights are those that fall in downtime.
        cluster.ahead = (_NOON - time.time()) % DAY
        weather, began = Storm(cluster, seed), cluster.now()
        tasks = [asyncio.create_task(cluster.push_updates(random.Random(f"webhook {seed}")))]
        try:
            await cluster.up()
            await asyncio.wait_for(weather.crowd.gather(_CHATS_OF_EACH_KIND), HUNG_AFTER)
            tasks.append(playing := asyncio.create_task(weather.crowd.play()))
            await weather.blow(kills)
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing
            await weather.calm()
            assert set(await cluster.stop()) == {0}, "SIGTERM did not stop it cleanly"
        finally:
            for task in tasks:
                task.cancel()
            cluster.clear_up()
    assert not cluster.errors(), cluster.errors()[0]
    assert not api.faults, api.faults
    checked = await audit(url, weather.crowd, weather.unreadable, began, cluster.now())
    takeovers = {f"slowest takeover after a {how}, s": round(max(s), 1) for how, s in weather.takeovers.items() if s}
    outages = {name: weather.outages.count(name) for name in weather.outages}
    return {"seed": seed, "kills": cluster.kills, **checked, **outages, **takeovers}

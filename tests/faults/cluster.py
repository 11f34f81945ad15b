"""The bot's processes: one that polls on SQLite, or two behind a webhook on PostgreSQL."""

import asyncio
import time
from contextlib import suppress

import aiohttp

from tests.faults import worker
from tests.forks import FORKS
from tests.operations.helping import by_webhook, fetch, free_port, post

HUNG_AFTER = 60


class Cluster:
    def __init__(self, url, api, api_url, folder):
        self.url, self.api, self.api_url, self.folder = url, api, api_url, folder
        self.shared = not url.startswith("sqlite")
        self.ports = [free_port() for _ in range(2 if self.shared else 1)]
        self.processes = {}
        self.ahead = 0
        self.kills = 0

    def now(self):
        return time.time() + self.ahead

    async def start(self):
        """Starts those that are not running."""
        for port in self.ports:
            if port in self.processes:
                assert self.processes[port].is_alive(), f"a worker died by itself:\n{self.log()[-3000:]}"
                continue
            given = {"bot_token": self.api.token, "telegram_api_url": self.api_url, "database_url": self.url}
            given |= by_webhook(self.ports[0]) if self.shared else {}
            given |= {"port": port, "listen_host": "127.0.0.1", "send_pacing": "off"}
            environment = {name.upper(): str(value) for name, value in given.items()}
            self.processes[port] = FORKS.Process(target=worker.run, args=(environment, self.folder, self.ahead))
            await asyncio.to_thread(self.processes[port].start)

    async def kill(self, *ports):
        for port in ports:
            self.processes[port].kill()
        for port in ports:
            assert await self._exit_code(port) == -9, self.log()[-3000:]
            self.kills += 1

    async def stop(self):
        for process in self.processes.values():
            process.terminate()
        return [await self._exit_code(port) for port in self.ports]

    def clear_up(self):
        for process in self.processes.values():
            process.kill()
            process.join()

    async def _exit_code(self, port):
        await asyncio.to_thread(self.processes[port].join, HUNG_AFTER)
        assert not self.processes[port].is_alive(), "a worker does not stop"
        return self.processes.pop(port).exitcode

    async def metric(self, port, name):
        """None while the worker does not answer."""
        with suppress(aiohttp.ClientError):
            lines = (await fetch(port, "/metrics"))[1].splitlines()
            return sum(float(line.split()[-1]) for line in lines if line.startswith(name))
        return None

    async def until(self, name, value, ports=None):
        """Gives the first worker whose metric has that value."""
        async with asyncio.timeout(HUNG_AFTER):
            while True:
                for port in ports or self.ports:
                    if await self.metric(port, name) == value:
                        return port
                await asyncio.sleep(0.05)

    async def up(self):
        """Gives the leader, once all of them answer."""
        await self.start()
        for port in self.ports:
            await self.until("python_info", 1, [port])
        return await self.until("turnkeeper_leader", 1)

    async def push_updates(self, chance):
        """Telegram's side of a webhook: concurrent, out of order, repeated until a 200 and sometimes after it."""
        telegram, begun = self.api.telegram, set()

        async def deliver(update):
            await asyncio.sleep(chance.uniform(0, 0.03))
            while True:
                with suppress(aiohttp.ClientError):
                    if await post(chance.choice(self.ports), update) == 200:
                        return
                await asyncio.sleep(0.05)

        async def push(update):
            await asyncio.gather(*(deliver(update) for _ in range(chance.choice([1, 1, 1, 2]))))
            telegram.updates.remove(update)
            telegram.announce_change()

        def fresh():
            return [update for update in telegram.updates if update["update_id"] not in begun]

        async with asyncio.TaskGroup() as group:
            while self.shared:
                await telegram.until(fresh)
                for update in fresh():
                    begun.add(update["update_id"])
                    group.create_task(push(update))

    def log(self):
        return (self.folder / "log").read_text()

    def errors(self):
        # Not parsed, as a full disk cuts lines short.
        return [line for line in self.log().splitlines() if '"level":"error"' in line]

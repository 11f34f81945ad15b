"""The same presses at a table that is at every limit, and on PostgreSQL."""

import os
import uuid
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlsplit

import asyncpg

from tests.bench.population import least_played, next_presses, populate, presses_in
from tests.bench.rig import rigged

_TABLES = 200
_ROUNDS = 3


def p99(seconds):
    return quantiles(seconds, n=100)[98] * 1000


async def at_the_limits(folder):
    paths = {limits: Path(folder, f"limits-{limits}.db") for limits in (True, False)}
    rates = {limits: [] for limits in paths}
    async with AsyncExitStack() as stack:
        rigs = {}
        for limits, path in paths.items():
            await populate(path, _TABLES, limits)
            rigs[limits] = await stack.enter_async_context(rigged("bot", "run", database=path))
        for _ in range(1 + 2 * _ROUNDS):
            for limits, rig in rigs.items():
                rates[limits].append(await rig.flat_out(next_presses(paths[limits], _TABLES)))
    return [
        ("Presses per CPU-second, a table at its limits / a small one", *(median(rates[each][1:]) for each in paths))
    ]


async def on_postgres(folder):
    """The server's own CPU time is not counted."""
    server, name = os.environ["TEST_DATABASE_URL"], f"bench_{uuid.uuid4().hex}"
    url = urlsplit(server)._replace(path=f"/{name}").geturl()
    connection = await asyncpg.connect(server)
    await connection.execute(f"CREATE DATABASE {name}")
    await connection.close()
    await populate(url, 5 * _TABLES)
    connection = await asyncpg.connect(url)

    async def presses():
        return presses_in(await connection.fetch(least_played(_TABLES)))

    async with rigged("bot", "run", database=url) as ours, rigged("tests.bench.bare_bot") as bare:
        rates, waits = {ours: [], bare: []}, {ours: [], bare: []}
        for rig in rates:
            await rig.flat_out(await presses())
        for _ in range(_ROUNDS):
            for rig in rates:
                rates[rig].append(await rig.flat_out(await presses()))
                waits[rig] += await rig.steadily(await presses())
    assert not await connection.fetch("select 1 from updates where failed")
    await connection.close()
    return [
        ("Presses per CPU-second, on PostgreSQL / bare", median(rates[ours]), median(rates[bare])),
        ("Press to toast, p99 ms, on PostgreSQL / bare", p99(waits[ours]), p99(waits[bare])),
    ]

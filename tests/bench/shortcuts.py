"""What the departures from stock Tortoise buy."""

import shutil
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from tests.bench.population import next_presses, populate, sql
from tests.bench.rig import rigged

_PRESSES = 200
_ROUNDS = 4
_BOTS = {
    "ours": ("bot", "run"),
    "orm": ("tests.bench.stock_bot",),
    "threaded": ("tests.bench.threaded_bot",),
}
_RATIOS = {
    "The ORM / ours": ("orm", "ours"),
    "Fixed statements in the thread / ours": ("threaded", "ours"),
}


async def against_stock(folder):
    """Presses per CPU-second. The bots take turns."""
    paths, rates = {name: Path(folder, f"{name}.db") for name in _BOTS}, {name: [] for name in _BOTS}
    await populate(seed := Path(folder, "seed.db"), 1000)
    async with AsyncExitStack() as stack:
        rigs = {}
        for name, command in _BOTS.items():
            shutil.copy(seed, paths[name])
            rigs[name] = await stack.enter_async_context(rigged(*command, database=paths[name]))
            await rigs[name].flat_out(next_presses(paths[name], _PRESSES))
            assert not sql(paths[name], "select 1 from updates where failed"), name
        for _ in range(_ROUNDS):
            for name, rig in rigs.items():
                rates[name].append(await rig.flat_out(next_presses(paths[name], _PRESSES)))
    assert not any(sql(path, "select 1 from updates where failed") for path in paths.values())
    return [(title, median(rates[one]), median(rates[other])) for title, (one, other) in _RATIOS.items()]

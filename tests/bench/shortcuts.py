"""What the fixed statements buy, and the rate beside the bare bot's."""

import shutil
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from tests.bench.population import SCENES_PLAYED, next_presses, populate, sql
from tests.bench.rig import rigged

_PRESSES = 200
_BOTS = {
    "ours": ("bot", "run"),
    "orm": ("tests.bench.stock_bot",),
    "threaded": ("tests.bench.threaded_bot",),
    "bare": ("tests.bench.bare_bot",),
}
_RATIOS = {
    "The ORM / ours": ("orm", "ours"),
    "Fixed statements in the thread / ours": ("threaded", "ours"),
    "Ours / the bare bot": ("ours", "bare"),
}


async def against_stock(folder, rounds):
    """Prints ratios of presses per CPU-second. Each is taken within a round, in which the bots take turns."""
    paths, rates = {name: Path(folder, f"{name}.db") for name in _BOTS}, {name: [] for name in _BOTS}
    await populate(seed := Path(folder, "seed.db"), SCENES_PLAYED)
    async with AsyncExitStack() as stack:
        rigs = {}
        for name, command in _BOTS.items():
            shutil.copy(seed, paths[name])
            rigs[name] = await stack.enter_async_context(rigged(*command, database=paths[name]))
            await rigs[name].flat_out(next_presses(paths[name], _PRESSES))
            assert not sql(paths[name], "select 1 from updates where failed"), name
        for _ in range(rounds):
            for name, rig in rigs.items():
                rates[name].append(await rig.flat_out(next_presses(paths[name], _PRESSES)))
    assert not any(sql(path, "select 1 from updates where failed") for path in paths.values())
    print("Presses per CPU-second: " + ", ".join(f"{name} {median(each):.0f}" for name, each in rates.items()))
    for title, (one, other) in _RATIOS.items():
        ratios = [a / b for a, b in zip(rates[one], rates[other], strict=True)]
        print(f"{title:<50} median {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")

"""Measures the bot beside a bare aiogram bot, in one run, and prints ratios. Linux only. See docs/performance.md."""

import argparse
import asyncio
import gc
import time
from math import nan
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bot.clock import Clock
from bot.runtime.ticker import Ticker
from bot.runtime.writer import Writer
from bot.storage.database import database
from engine.dice import LiveDice
from tests.bench.libraries import against_libraries
from tests.bench.population import CHARACTERS_A_TABLE, SCENES_PLAYED, next_presses, populate, sql
from tests.bench.rig import rigged
from tests.bench.shortcuts import against_stock
from tests.bench.stalls import worst_presses

PRESSES = 250
ROUNDS = 10


def p99(seconds):
    return quantiles(seconds, n=100)[98] * 1000


async def night(rig, path, live):
    """The p99 of presses made as every table's night begins, and the bot's CPU ms a table for the rest of it."""
    presses, now = next_presses(path, SCENES_PLAYED) if live else [], int(time.time())

    def tables_left():
        return sql(path, "select count(*) from tables where night_at <= ?", now)[0][0]

    sql(path, "update tables set night_at = ?", now)
    tables = tables_left()
    while tables_left() == tables:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    waits = await rig.steadily(presses)
    rest, began = tables_left(), rig.cpu()
    while tables_left():  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    await rig.settle()
    if not rest:
        return nan, nan
    return p99(waits) if live else nan, (rig.cpu() - began) * 1000 / rest


async def idle_tick(path):
    async with database(f"sqlite://{path}"):
        ticker = Ticker(Writer(Clock(), LiveDice()), lambda: True)
        await ticker.tick(awake=True)
        began = time.process_time()
        for _ in range(1000):
            await ticker.tick(awake=True)
        return time.process_time() - began


async def measure(folder, tables):
    small, large = Path(folder, "small.db"), Path(folder, "large.db")
    await populate(small, tables // 10)
    await populate(large, tables)
    ticks = {path: await idle_tick(path) for path in (small, large)}
    gc.collect()
    gc.freeze()
    async with (
        rigged("tests.bench.bare_bot") as bare,
        rigged("bot", "run", database=small) as tenth,
        rigged("bot", "run", database=large) as full,
    ):
        paths = {bare: small, tenth: small, full: large}
        rates, waits = {rig: [] for rig in paths}, {rig: [] for rig in paths}
        for rig, path in paths.items():
            await rig.flat_out(next_presses(path, PRESSES))
        # The bots take turns, so that a slow spell of the machine falls on all of them.
        for _ in range(ROUNDS):
            for rig, path in paths.items():
                rates[rig].append(await rig.flat_out(next_presses(path, PRESSES)))
                waits[rig] += await rig.steadily(next_presses(path, PRESSES))
        rate, wait = {rig: median(each) for rig, each in rates.items()}, {rig: p99(each) for rig, each in waits.items()}
        memory = {rig: rig.mebibytes() for rig in paths}
        _, short_night = await night(tenth, small, live=False)
        night_wait, long_night = await night(full, large, live=True)
    assert not any(sql(path, "select 1 from updates where failed") for path in (small, large))
    size = f"{tables * CHARACTERS_A_TABLE} characters"
    return [
        ("Presses per CPU-second, ours / bare", rate[tenth], rate[bare]),
        ("Press to toast, p99 ms, ours / bare", wait[tenth], wait[bare]),
        (f"Presses per CPU-second, {size} / a tenth", rate[full], rate[tenth]),
        (f"Press to toast, p99 ms, {size} / a tenth", wait[full], wait[tenth]),
        (f"Memory, MiB, {size} / bare", memory[full], memory[bare]),
        (f"A night, CPU ms a table, {size} / a tenth", long_night, short_night),
        ("Press to toast, p99 ms, in that night / outside it", night_wait, wait[full]),
        (f"An idle tick, CPU ms, {size} / a tenth", ticks[large], ticks[small]),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000, help="in the large database (default: 10000)")
    parser.add_argument("--worst", nargs="?", const="", metavar="WORD", help="only the worst cases [with that word]")
    parser.add_argument(
        "--storage", nargs="?", const=ROUNDS, type=int, metavar="ROUNDS", help="only fixed SQL against the ORM"
    )
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        if given.storage:
            asyncio.run(against_stock(folder, given.storage))
            return
        figures = [*against_libraries(), *asyncio.run(measure(folder, given.tables))] if given.worst is None else []
        figures += asyncio.run(worst_presses(folder, given.worst or ""))
    for name, ours, other in figures:
        print(f"{name:<60} {ours:>9.2f} / {other:>9.2f} = {ours / other:.3f}")


if __name__ == "__main__":
    main()

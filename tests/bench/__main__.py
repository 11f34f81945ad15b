"""Measures the bot beside a bare aiogram bot, in one run, and prints ratios. Linux only. See docs/performance.md."""

import argparse
import asyncio
import gc
import shutil
import sys
import time
from collections import defaultdict
from functools import partial
from math import nan
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.app.runtime.ticker import Ticker
from bot.app.runtime.writer import Writer
from bot.clock import Clock
from bot.storage.database import database
from engine.dice import LiveDice
from tests.bench.dawn import dawns
from tests.bench.libraries import against_libraries
from tests.bench.pictures import pictures
from tests.bench.population import CHARACTERS_A_TABLE, SCENES_PLAYED, YEAR, next_presses, populate, sql
from tests.bench.rig import rigged
from tests.bench.shortcuts import against_stock
from tests.bench.stalls import worst_presses
from tests.bench.variants import at_the_limits, on_postgres, p99

PRESSES = 250
ROUNDS = 4
NIGHTS_TIMED = 1000


async def night(rig, path, live):
    """The p99 of presses made as every table's night begins, and the bot's CPU ms a table for the next thousand."""
    presses, now = next_presses(path, SCENES_PLAYED) if live else [], int(time.time())

    def tables_left():
        return sql(path, "select count(*) from tables where night_at <= ?", now)[0][0]

    sql(path, "update tables set night_at = ?", now)
    tables = tables_left()
    while tables_left() == tables:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    waits = await rig.steadily(presses)
    rest, began = tables_left(), rig.cpu()
    while tables_left() > max(0, rest - NIGHTS_TIMED):  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    spared = len(sql(path, "update tables set night_at = ? where night_at <= ? returning id", now + YEAR, now))
    await rig.settle()
    if not rest:
        return nan, nan
    return p99(waits) if live else nan, (rig.cpu() - began) * 1000 / (rest - spared)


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


async def headline(tables, seeds, folder):
    """Each run has copies of the same two databases."""
    for name, size in (("small.db", tables // 10), ("large.db", tables)):
        if not (seed := Path(seeds, name)).exists():
            await populate(seed, size)
        shutil.copy(seed, Path(folder, name))
    return [*against_libraries(), *await dawns(folder), *await measure(folder, tables)]


def report(part, runs):
    """Each figure's median over the runs, and the range of its ratio."""
    by_name = defaultdict(list)
    for _ in range(runs):
        with TemporaryDirectory() as folder:
            for name, ours, other in asyncio.run(part(folder)):
                by_name[name].append((ours, other, ours / other))
                print(f"  {name}: {ours:.2f} / {other:.2f}", file=sys.stderr, flush=True)
    for name, figures in by_name.items():
        ours, other, ratios = zip(*figures, strict=True)
        ratio = f"{median(ratios):.3f} ({min(ratios):.3f} to {max(ratios):.3f})"
        print(f"{name:<62} {median(ours):>8.2f} / {median(other):>8.2f}  {ratio}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help="headline limits worst pictures (the default), dawn, postgres, storage"
    )
    parser.add_argument("--runs", type=int, default=3, help="of each part (default: 3)")
    parser.add_argument("--tables", type=int, default=10_000, help="in the large database (default: 10000)")
    parser.add_argument("--worst", nargs="?", const="", metavar="WORD", help="only the worst cases [with that word]")
    given = parser.parse_args()
    with TemporaryDirectory() as seeds:
        parts = {
            "headline": partial(headline, given.tables, seeds),
            "limits": at_the_limits,
            "worst": partial(worst_presses, only=given.worst or ""),
            "pictures": pictures,
            "dawn": dawns,
            "postgres": on_postgres,
            "storage": against_stock,
        }
        for name in given.parts or (list(parts)[:4] if given.worst is None else ["worst"]):
            report(parts[name], given.runs)


if __name__ == "__main__":
    main()

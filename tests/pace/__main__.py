"""Measures how long fights take newcomers, and prints the table of docs/pace.md."""

import argparse
import asyncio
import logging
from statistics import median
from tempfile import TemporaryDirectory

from bot.app.playground.api import on_loopback
from tests.bot.world import World
from tests.pace.newcomers import FIGHTS, Newcomers


async def measured(fight, seeds):
    """Each fight has a bot of its own, as suggestions follow the scene's id."""
    with TemporaryDirectory() as folder:
        world = World(f"sqlite://{folder}/pace.db")
        logging.getLogger().addHandler(world.errors)
        async with on_loopback(world.api.application()) as world.api_url:
            await world.start()
            try:
                return [await Newcomers(world, fight, seed).played() for seed in range(1, seeds + 1)]
            finally:
                await world.stop()
                logging.getLogger().removeHandler(world.errors)


def row(fight, games):
    counts = zip(*((game.look_ins, game.rounds, game.presses) for game in games), strict=True)
    spreads = " | ".join(f"{median(each):g} ({min(each)}–{max(each)})" for each in counts)
    return f"| {fight.title} | {spreads} | {sum(game.won for game in games)} of {len(games)} |"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.pace", description=__doc__)
    parser.add_argument("fights", nargs="*", metavar="FIGHT", help=f"of {', '.join(FIGHTS)} (default: all)")
    parser.add_argument("--seeds", type=int, default=20, help="games of each fight (default: 20)")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.fights if name not in FIGHTS]:
        parser.error(f"there is no fight {unknown[0]!r}")
    if arguments.seeds < 1:
        parser.error("--seeds must be at least 1")
    print("| Fight | Rounds of look-ins | Rounds of the fight | Presses | With a winner |\n|---|---|---|---|---|")
    for name in arguments.fights or FIGHTS:
        print(row(FIGHTS[name], asyncio.run(measured(FIGHTS[name], arguments.seeds))), flush=True)


if __name__ == "__main__":
    main()

"""Check the settings, Telegram and the database, and say what to mend. It is safe beside a running bot."""

import argparse
import asyncio
import signal
from contextlib import suppress
from functools import partial

from bot.clock import Clock


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--live", action="store_true", help="also try a chat of your own, for two minutes; stop the bot first"
    )


def main(arguments: argparse.Namespace) -> int:
    try:
        return 0 if asyncio.run(_examine(arguments.live)) else 1
    except asyncio.CancelledError:
        return 128 + signal.SIGTERM


async def _examine(live: bool) -> bool:
    from bot.app.doctor.examination import examine

    # As Ctrl+C does, so that a webhook is put back.
    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    return await examine(live, Clock(), partial(print, flush=True))

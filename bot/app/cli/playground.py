"""Try the bot in a local chat page, with no token and a throwaway database."""

import argparse
import asyncio
import signal
from contextlib import suppress

DEFAULT_PORT = 8765


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help="on 127.0.0.1; 0 takes any free one (default: %(default)s)"
    )


def main(arguments: argparse.Namespace) -> int:
    asyncio.run(_serve(arguments.port))
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


async def _serve(port: int) -> None:
    from bot.app.playground.launch import playground

    stop = asyncio.Event()
    async with playground(port) as url:
        with suppress(NotImplementedError):  # Windows has only Ctrl+C, which arrives as KeyboardInterrupt.
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        print(f"The playground is at {url}\nCtrl+C stops it and forgets everything played.", flush=True)
        await stop.wait()

"""The `turnkeeper` command. Each module here is a subcommand: its docstring, `add_arguments` and `main`.

They import aiogram only inside `main`, as it takes seconds to load.
"""

import argparse
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from bot.config import SetupError, load_settings
from engine.catalog import BadSystem


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="turnkeeper",
        description="A Telegram game master. With no command: run when BOT_TOKEN is set, else playground.",
    )
    commands = parser.add_subparsers(metavar="COMMAND")
    for found in pkgutil.iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        command = commands.add_parser(found.name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(main=module.main)
    try:
        chosen = parser.parse_args(arguments)
        if "main" not in chosen:
            chosen = parser.parse_args([_default_command()])
        return int(chosen.main(chosen))
    except (SetupError, BadSystem) as error:
        print(f"turnkeeper: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _default_command() -> str:
    if load_settings().bot_token:
        print("BOT_TOKEN is set: starting the bot.", flush=True)
        return "run"
    print("BOT_TOKEN is not set: starting the playground, which needs no token.", flush=True)
    return "playground"

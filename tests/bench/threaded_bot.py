"""The bot with every statement in aiosqlite's thread, as stock Tortoise runs them."""

import sys

from bot.app.cli import main
from bot.storage import statements

if __name__ == "__main__":
    statements.run_by_key = lambda client, statement, values: client.execute_query(statement, list(values))
    sys.exit(main(["run"]))

"""`turnkeeper run` in a process of its own."""

import os
import signal
import sys
import time
from types import SimpleNamespace

from bot import clock
from bot.app import leader
from bot.app.cli import main
from bot.handlers.routes import all_routes
from bot.render.texts import LANGUAGES, Texts

DEADLY_COMMAND = "die"

all_routes()
for language in LANGUAGES:
    Texts(language).plain("back")


def run(environment, folder, ahead):
    """Here the clock can be moved on, ticks come often enough to be killed in, and one command kills."""
    os.chdir(folder)
    os.dup2(os.open("log", os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
    os.environ.clear()
    os.environ.update(environment, XDG_STATE_HOME=str(folder))
    clock.time = SimpleNamespace(time=lambda: time.time() + ahead)
    leader.TICK_SECONDS = 0.2
    all_routes().commands[DEADLY_COMMAND] = lambda visit, words: os.kill(os.getpid(), signal.SIGKILL)
    sys.exit(main(["run"]))

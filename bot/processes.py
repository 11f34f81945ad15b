"""Child processes, for work that would hold up the event loop or that reads what users send."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

_INHERITED = ("SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONTZPATH", "PYTHONDONTWRITEBYTECODE")
"""What Python may need in order to start. The rest of the environment holds the token and the database's password."""


@asynccontextmanager
async def child(*arguments: str) -> AsyncIterator[Process]:
    """Python with those arguments, and with pipes. It does not outlive the block."""
    command = (sys.executable, "-P", *arguments)
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=_environment())
    try:
        yield process
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
        assert process.stdin
        process.stdin.close()
        await process.communicate()


def confine(megabytes: int, cpu_seconds: int | None = None) -> None:
    """A child's first act."""
    # A terminal or a service manager signals the bot's children too. The bot decides whether to wait for this one.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    if sys.platform == "win32":
        return
    import resource

    limits = {resource.RLIMIT_CORE: 0} | ({resource.RLIMIT_CPU: cpu_seconds} if cpu_seconds else {})
    if sys.platform == "linux":
        limits[resource.RLIMIT_AS] = megabytes * 2**20
    for kind, most in limits.items():
        with suppress(ValueError):  # The bot itself runs under a lower one.
            resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def _environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
        # The same code as the bot's, wherever that was found.
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        # Or glibc would reserve half of the memory limit for the second thread.
        "MALLOC_ARENA_MAX": "1",
    }

"""New processes that start quickly. Python has one fork server a process, so every test must ask the same of it."""

import multiprocessing

FORKS = multiprocessing.get_context("forkserver")
# These take seconds to load. None of the bot may be loaded, as it finds its systems only once.
FORKS.set_forkserver_preload(["aiogram", "tortoise", "aiohttp.web", "apscheduler.schedulers.asyncio", "fluent.runtime"])

"""New processes that start quickly. Python has one fork server a process, so every test must ask the same of it."""

import multiprocessing

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.libraries"])

import asyncio
import gc
import logging
import os
import shutil
import ssl
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

pytest.register_assert_rewrite("tests.bot.world")

IN_MEMORY = "/dev/shm"
ROOM_NEEDED = 2**30


def pytest_configure():
    # Or each child process would compile the bot anew, and each run the tests.
    sys.dont_write_bytecode = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # The bot syncs every commit, which costs nothing there.
    if os.access(IN_MEMORY, os.W_OK) and shutil.disk_usage(IN_MEMORY).free > ROOM_NEEDED:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", IN_MEMORY)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """The garbage collector is set as `turnkeeper run` sets it. Imports leave it nothing to find."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


@pytest.fixture
async def database_url(tmp_path, monkeypatch):
    """A new SQLite file, or a new database on the PostgreSQL server at TEST_DATABASE_URL."""
    server = os.environ.get("TEST_DATABASE_URL")
    if not server:
        yield f"sqlite://{tmp_path / 'turnkeeper.db'}"
        return
    import asyncpg

    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    name = f"test_{uuid.uuid4().hex}"
    connection = await asyncpg.connect(server)
    await connection.execute(f"CREATE DATABASE {name}")
    await connection.close()
    yield urlsplit(server)._replace(path=f"/{name}").geturl()
    connection = await asyncpg.connect(server)  # Anew, as the test may have restarted the server.
    await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await connection.close()


@pytest.fixture
def keypad_in_groups(request, monkeypatch):
    """A test of rules or menus presses the card's own buttons, unless it is marked `panels`."""
    from bot.play.table import Table, TableSettings

    new_row = Table.new_row

    def with_shared_buttons(chat_id, *details):
        row = new_row(chat_id, *details)
        row.settings = TableSettings.model_validate_json(row.settings).but(shared_buttons=chat_id < 0).model_dump_json()
        return row

    if not request.node.get_closest_marker("panels"):
        monkeypatch.setattr(Table, "new_row", staticmethod(with_shared_buttons))


@pytest.fixture(scope="session")
def certificates_read_once():
    """aiogram reads them for each new bot, which takes as long as the rest of a start."""
    with pytest.MonkeyPatch.context() as patch:
        once = SimpleNamespace(create_default_context=cache(ssl.create_default_context))
        patch.setattr("aiogram.client.session.aiohttp.ssl", once)
        yield


@pytest.fixture
async def stopped_world(database_url, keypad_in_groups, certificates_read_once):
    """The stand-in is up, and the bot waits for `start()`."""
    # Imported here so that the engine's tests do not wait for aiogram to load.
    from bot.playground.api import on_loopback
    from tests.bot.world import World

    world = World(database_url)
    logging.getLogger().addHandler(world.errors)
    try:
        async with on_loopback(world.api.application()) as world.api_url:
            yield world
            await world.stop()
    finally:
        logging.getLogger().removeHandler(world.errors)
    world.check()
    assert not world.dice.left, "scripted draws are left over"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, as that takes longer than most tests."""
    from bot.storage.database import database

    async def migrate():
        async with database(f"sqlite://{path}"):
            pass

    path = tmp_path_factory.mktemp("empty") / "turnkeeper.db"
    with ThreadPoolExecutor() as apart_from_any_running_loop:
        apart_from_any_running_loop.submit(asyncio.run, migrate()).result()
    return path


@pytest.fixture
async def world(stopped_world, empty_database):
    if stopped_world.database_url.startswith("sqlite"):
        shutil.copy(empty_database, stopped_world.database_url.removeprefix("sqlite://"))
    await stopped_world.start()
    return stopped_world

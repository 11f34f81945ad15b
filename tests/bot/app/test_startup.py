"""What whoever runs the bot is told when it cannot start. Every address here is the test's own, on loopback."""

import asyncio
import logging
import os
import sys
from pathlib import Path
from subprocess import PIPE, STDOUT

import pytest
from aiohttp import web

from bot.app.playground.api import on_loopback
from bot.config import SetupError
from bot.logs import Redacting

WRONG_TOKEN = "7000000001:" + "w" * 35


@pytest.fixture
def world(stopped_world):
    return stopped_world


async def complaint(world, **settings):
    with pytest.raises(SetupError) as raised:
        await world.start(**settings)
    told = str(raised.value)
    assert world.api.token not in told
    assert WRONG_TOKEN not in told
    return told


@pytest.mark.parametrize(
    ("token", "why"), [(None, "is not set"), ("my token", "does not look like"), (WRONG_TOKEN, "does not accept")]
)
async def test_a_missing_or_wrong_token_points_to_botfather(world, token, why):
    told = await complaint(world, bot_token=token)
    assert why in told
    assert "@BotFather" in told


async def test_a_token_pasted_with_spaces_around_it_works(world):
    await world.start(bot_token=f" {world.api.token}\n")
    assert (await world.user().say("/start")).labels


async def test_an_api_that_is_not_there_is_named(world):
    async with on_loopback(web.Application()) as closed:
        pass
    assert f"{closed} cannot be reached" in await complaint(world, telegram_api_url=closed)


async def test_a_server_that_is_no_bot_api_is_named(world):
    async with on_loopback(web.Application()) as other:
        assert "TELEGRAM_API_URL" in await complaint(world, telegram_api_url=other)


async def test_an_api_that_answers_with_errors_is_named(world):
    world.api.fail("getMe", times=10)
    assert "Bot API" in await complaint(world)


@pytest.mark.parametrize("method", ["setMyCommands", "deleteWebhook"])
async def test_a_passing_failure_after_the_token_is_accepted_does_not_stop_the_bot(world, method):
    world.api.fail(method)
    await world.start()
    assert (await world.user().say("/start")).labels


@pytest.mark.parametrize("url", ["turnkeeper.db", "sqlite://", "mysql://u:secret@/db", "postgres://u:secret@:port/db"])
async def test_a_bad_database_url_shows_the_right_forms_and_not_its_password(world, url):
    told = await complaint(world, database_url=url)
    assert "sqlite:///" in told
    assert "secret" not in told


async def test_a_folder_or_a_file_that_is_no_database_is_refused_and_left_alone(world, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("my notes\n" * 200)
    for path in (tmp_path, notes):
        assert "cannot be opened" in await complaint(world, database_url=f"sqlite://{path}")
    assert notes.read_text() == "my notes\n" * 200


def test_a_token_in_a_traceback_is_not_logged():
    error = OSError(f"cannot reach /bot{WRONG_TOKEN}/getMe")
    line = Redacting().format(logging.makeLogRecord({"msg": "failed", "exc_info": (OSError, error, None)}))
    assert "/bot<token>/getMe" in line


@pytest.mark.soak
@pytest.mark.unmigrated
async def test_the_command_reads_dot_env_serves_logs_no_token_and_stops_on_sigterm(world, tmp_path):
    settings = {"BOT_TOKEN": world.api.token, "TELEGRAM_API_URL": world.api_url, "DATABASE_URL": world.database_url}
    (tmp_path / ".env").write_text(f"BOT_TOKEN={settings.pop('BOT_TOKEN')}\n")
    environment = {"PATH": os.defpath, "PYTHONPATH": str(Path(__file__).parents[3]), **settings}
    ann = world.user()
    world.api.lose_reply("getUpdates", times=2)
    world.telegram.say(ann, ann.chat, "/start")
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", cwd=tmp_path, env=environment, stdout=PIPE, stderr=STDOUT
    )
    try:
        await asyncio.wait_for(world.telegram.until(lambda: ann.chat.from_bot), 90)
    finally:
        process.terminate()
        output = (await process.communicate())[0].decode()
    assert process.returncode == 0
    assert "starting the bot" in output
    assert "cannot be fetched" in output
    assert world.api.token.partition(":")[2] not in output

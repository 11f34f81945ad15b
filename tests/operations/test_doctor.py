"""The doctor's Telegram is always the stand-in."""

import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE

import asyncpg
import pytest

from bot.app.doctor import listener, live
from bot.app.doctor.examination import examine
from bot.app.playground.chats import BOT
from tests.bot.world import worded
from tests.conftest import SERVER
from tests.operations.helping import SECRET, eventually, free_port
from tests.operations.machine import clear_environment, damage

HOOK = "https://bot.test/telegram"
CHECKS = ["Settings", "Systems", "Route", "Token", "Webhook", "Privacy mode", "Clock", "Database"]
# The bot makes no backups of PostgreSQL, which the doctor notes.
BACKUPS_OK, BACKUPS_NOTED = ([], ["Backups"]) if SERVER else (["Backups"], [])
LIVE = ["Card", "Press", "Toast", "Edit", "Mention", "File to you", "File from you", "Ephemeral message"]


class Doctor:
    def __init__(self, world, monkeypatch):
        self.world, self.monkeypatch, self.lines = world, monkeypatch, []
        self.set(BOT_TOKEN=world.api.token, TELEGRAM_API_URL=world.api_url, DATABASE_URL=world.database_url)

    def set(self, **variables):
        for name, value in variables.items():
            self.monkeypatch.setenv(name, value)

    async def run(self, live=False):
        self.lines.clear()
        self.sound = await examine(live, self.world.clock, self.lines.append)
        assert self.world.api.token not in self.text
        assert self.sound == (not self.rows("FAILED"))
        return self.sound

    @property
    def text(self):
        return " ".join(" ".join(self.lines).split())

    def rows(self, verdict):
        return [line[9:28].strip() for line in self.lines if line.startswith(verdict)]

    @asynccontextmanager
    async def visit(self, user, chat, **details):
        """The live check, once `user` has sent its code. Leaving waits for its end."""
        self.user, self.chat, self.answered = user, chat, 0
        self.task = asyncio.create_task(self.run(live=True))
        try:
            await eventually(lambda: "/doctor@" in self.text)
            self.command = re.search(r"/doctor@\w+ \d+", self.text)[0]
            self.world.telegram.say(user, chat, self.command, **details)
            yield
            await asyncio.wait_for(self.task, 30)
        finally:
            self.task.cancel()

    async def question(self):
        await eventually(lambda: any(each.keyboard and each.id > self.answered for each in self.chat.from_bot))
        self.answered = self.chat.card.id
        return self.chat.card

    async def answer(self, *labels):
        for label in labels:
            question = await self.question()
            if label == "file":
                self.world.telegram.say(self.user, self.chat, "", reply_to=question, file=("a.txt", b"12345"))
            else:
                self.user.tap(label, question)


ALL_WELL = [*["Yes"] * 5, "file", "Show me", "Yes"]


@pytest.fixture
def world(stopped_world):
    return stopped_world


@pytest.fixture
def doctor(world, monkeypatch, tmp_path):
    clear_environment(monkeypatch, tmp_path)
    monkeypatch.setattr(listener, "_ASK_AGAIN_AFTER", 0.01)
    return Doctor(world, monkeypatch)


@pytest.fixture
def ann(world):
    return world.user()


@pytest.fixture
def group(world, ann):
    chat = world.telegram.group("Mine", ann, kind="supergroup")
    chat.members[BOT] = "member"
    return chat


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.unmigrated
async def test_a_fresh_set_up_is_sound_and_is_only_read(world, doctor, tmp_path):
    assert await doctor.run()
    assert doctor.rows("ok") == CHECKS + BACKUPS_OK
    assert set(world.api.calls) == {"getMe", "getWebhookInfo"}
    assert not files(tmp_path)


async def test_a_stopped_bots_files_are_left_as_they_were(world, doctor, tmp_path):
    await world.start()
    await world.stop()
    before = files(tmp_path)
    assert await doctor.run()
    assert "migrate" not in doctor.text
    assert files(tmp_path) == before


async def test_beside_a_running_bot_it_is_sound_and_the_live_check_is_refused(world, doctor, ann, caplog):
    await world.start()
    assert await doctor.run()
    assert not await doctor.run(live=True)
    assert "The bot is running" in doctor.text
    assert await ann.say("/help")
    assert "cannot be fetched" not in caplog.text


@pytest.mark.parametrize(
    ("variables", "failed", "advice", "still_checked"),
    [
        ({"BOT_TOKEN": ""}, "Token", "@BotFather", "Database"),
        ({"BOT_TOKEN": "7000000001:" + "w" * 35}, "Token", "does not accept", "Clock"),
        ({"PORT": "many"}, "Settings", "PORT", "Token"),
        ({"WEBHOOK_URL": HOOK}, "Settings", "WEBHOOK_SECRET", "Token"),
        ({"PROXY_URL": "ftp://u:hunter2@127.0.0.1:1"}, "Settings", "socks5://", "Database"),
        ({"DATABASE_URL": "postgres://u:hunter2@127.0.0.1:x/y"}, "Database", "sqlite:///", "Token"),
    ],
)
async def test_a_wrong_setting_gets_advice_and_the_rest_is_checked(doctor, variables, failed, advice, still_checked):
    doctor.set(**variables)
    await doctor.run()
    assert doctor.rows("FAILED") == [failed]
    assert advice in doctor.text
    assert still_checked in doctor.rows("ok")
    assert "hunter2" not in doctor.text


async def test_no_other_address_is_tried_in_place_of_a_mistyped_one(world, doctor, monkeypatch):
    monkeypatch.setattr("bot.app.doctor.examination.new_bot", lambda settings: pytest.fail("it would call Telegram"))
    doctor.set(TELEGRAM_API_URL=world.api_url.removeprefix("http://"))
    assert not await doctor.run(live=True)
    assert doctor.rows("skipped") == [*CHECKS[2:-1], "Live check"]


async def test_a_dead_route_suggests_a_proxy(doctor):
    doctor.set(TELEGRAM_API_URL=f"http://127.0.0.1:{free_port()}")
    await doctor.run()
    assert (doctor.rows("FAILED"), doctor.rows("ok")) == (["Route"], ["Settings", "Systems", "Database", *BACKUPS_OK])
    assert "PROXY_URL" in doctor.text


async def test_a_wrong_clock_and_a_damaged_file_are_both_found(world, doctor, sqlite_file):
    await world.start()
    await world.stop()
    damage(sqlite_file, "moves")
    world.telegram.now = lambda: world.clock.now() + 3600
    await doctor.run()
    assert doctor.rows("FAILED") == ["Clock", "Database"]
    assert re.search(r"60 minutes behind.*turnkeeper restore", doctor.text)


async def test_postgres_that_takes_no_writes_fails(doctor, postgres):
    connection = await asyncpg.connect(postgres)
    await connection.execute(f"ALTER DATABASE {postgres.rpartition('/')[2]} SET default_transaction_read_only = on")
    await connection.close()
    assert not await doctor.run()
    assert "takes no writes" in doctor.text


async def test_a_webhook_that_telegram_cannot_reach_fails(world, doctor):
    async def troubled(given):
        return {"url": HOOK, "has_custom_certificate": False, "pending_update_count": 3, "last_error_message": "SSL"}

    doctor.set(WEBHOOK_URL=HOOK, WEBHOOK_SECRET=SECRET)
    world.api.methods.on_get_webhook_info = troubled
    assert not await doctor.run()
    assert "cannot deliver to it (SSL)" in doctor.text


async def test_a_strange_webhook_fails_and_is_neither_shown_nor_touched(world, doctor):
    world.api.methods.webhook = {"url": "https://other.test/hunter2"}
    await doctor.run(live=True)
    assert doctor.rows("FAILED") == ["Webhook", "Live check"]
    assert "hunter2" not in doctor.text
    assert not world.api.calls["deleteWebhook"]


@pytest.mark.unmigrated
async def test_the_live_check_passes_in_a_topic_and_leaves_nothing_behind(world, doctor, ann, group, tmp_path):
    async with doctor.visit(ann, group, topic=(topic := world.telegram.topic(group))):
        await doctor.answer(*ALL_WELL[:-1])
        question = await doctor.question()
        assert "Only you" in group.ephemeral[ann][-1].text
        ann.tap(worded("doctor-key-yes"), question)
    assert doctor.rows("ok") == CHECKS + BACKUPS_OK + LIVE
    assert {(each.topic, bool(each.keyboard)) for each in group.from_bot} == {(topic, False)}
    assert group.from_bot[0].edits == 1
    assert [each.mentions for each in group.from_bot if each.mentions] == [[ann.id]]
    assert (world.telegram.updates, world.telegram.presses, files(tmp_path)) == ([], {}, {})


async def test_in_private_and_in_russian_it_skips_the_ephemeral_message(world, doctor):
    boris = world.user("Борис <3", "ru")
    async with doctor.visit(boris, boris.chat):
        await doctor.answer("Да", "Да", "Нет", "Да", "Да", "Пропустить")
    assert (doctor.rows("FAILED"), doctor.rows("skipped")) == (["Edit"], LIVE[-2:])


@pytest.mark.parametrize("players_first", [True, False])
async def test_players_updates_are_all_answered_once_the_bot_starts(world, doctor, ann, group, players_first):
    early, late = world.user("Bob"), world.user("Cy")
    if players_first:
        world.telegram.say(early, early.chat, "/help")
    async with doctor.visit(ann, group):
        await doctor.answer(*ALL_WELL[:2])
        world.telegram.say(late, late.chat, "/help")
        await doctor.answer(*ALL_WELL[2:])
    assert doctor.sound
    said = group.transcript
    await world.start()
    assert (len(early.chat.from_bot), len(late.chat.from_bot)) == (players_first, 1)
    assert group.transcript == said


async def test_with_a_full_queue_it_refuses_and_discards_nothing(world, doctor, ann):
    for _ in range(90):
        world.telegram.say(ann, ann.chat, "/help")
    assert not await doctor.run(live=True)
    assert "Too many of the players' updates" in doctor.text
    assert len(world.telegram.updates) == 90


async def test_a_queue_that_fills_meanwhile_ends_the_check(world, doctor, ann, group):
    async with doctor.visit(ann, group):
        await doctor.question()
        for _ in range(120):
            world.telegram.say(ann, ann.chat, "/help")
    assert "Too many of the players' updates" in doctor.text
    assert len(world.telegram.updates) == 120


async def test_a_bot_that_polls_from_elsewhere_is_noticed(world, doctor):
    world.api.fail("getUpdates", 409, "Conflict: terminated by other getUpdates request")
    assert not await doctor.run(live=True)
    assert "Another process takes" in doctor.text


async def test_only_the_operator_answers_and_a_double_press_counts_once(world, doctor, ann, group):
    async with doctor.visit(ann, group, anonymous=True):
        await eventually(lambda: group.from_bot)
        world.telegram.say(ann, group, doctor.command)
        card = await doctor.question()
        meddling = world.user("Bob").tap(worded("doctor-key-no"), card)
        ann.tap(worded("doctor-key-yes"), card)
        ann.tap(worded("doctor-key-no"), card)
        await doctor.answer(*ALL_WELL[1:])
    assert doctor.sound
    assert "whoever began" in meddling.toast


@pytest.mark.parametrize(("mode", "last"), [("refused", []), ("lost", ["No"])])
async def test_missing_ephemeral_messages_are_only_noted(world, doctor, ann, group, mode, last):
    world.telegram.ephemeral.mode = mode
    async with doctor.visit(ann, group):
        await doctor.answer(*ALL_WELL[:-1], *last)
    assert (doctor.sound, doctor.rows("note")) == (True, [*BACKUPS_NOTED, "Ephemeral message"])


async def test_it_goes_on_past_files_that_fail_and_past_a_flood_wait(world, doctor, ann, group):
    world.api.fail("sendDocument", 400, "Bad Request: not enough rights to send documents to the chat")
    world.api.fail("download")
    world.api.fail("sendMessage", 429, "Too Many Requests", retry_after=1)
    async with doctor.visit(ann, group):
        await doctor.answer(*ALL_WELL[1:])
    assert doctor.rows("FAILED") == ["File to you", "File from you"]


async def test_it_does_not_wait_for_ever(doctor, ann, group, monkeypatch):
    monkeypatch.setattr(live, "_STEP_WITHIN", 0.05)
    async with doctor.visit(ann, group):
        pass
    assert (doctor.rows("FAILED"), doctor.rows("skipped")) == (["Card"], LIVE[2:])
    monkeypatch.setattr(live, "_MEET_WITHIN", 0.05)
    assert not await doctor.run(live=True)
    assert "did not arrive" in doctor.text


async def test_the_webhook_is_put_back_even_if_the_first_try_fails(world, doctor, ann, group):
    doctor.set(WEBHOOK_URL=HOOK, WEBHOOK_SECRET=SECRET)
    world.api.methods.webhook = found = {"url": HOOK, "secret_token": SECRET, "allowed_updates": []}
    world.api.fail("setWebhook")
    async with doctor.visit(ann, group):
        assert not world.api.methods.webhook
        await doctor.answer(*ALL_WELL)
    assert doctor.sound
    assert world.api.methods.webhook == found


@pytest.mark.soak
async def test_the_command_exits_by_its_verdict_and_puts_the_webhook_back_on_sigterm(sqlite_file, world, doctor):
    async def start(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}
        command = (sys.executable, "-m", "bot", "doctor", *arguments)
        return await asyncio.create_subprocess_exec(*command, env=environment, stdout=PIPE)

    process = await start()
    assert b"FAILED   Clock" in (await process.communicate())[0]  # The world lives in another year.
    assert process.returncode == 1
    doctor.set(WEBHOOK_URL=HOOK, WEBHOOK_SECRET=SECRET)
    world.api.methods.webhook = {"url": HOOK}
    process = await start("--live")
    await process.stdout.readuntil(b"/doctor@")
    process.terminate()
    await process.communicate()
    assert (process.returncode, world.api.methods.webhook["secret_token"]) == (143, SECRET)

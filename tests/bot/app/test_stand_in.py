"""The stand-in refuses what Telegram refuses, in words that aiogram understands."""

import pytest
from aiogram import Bot, exceptions
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import BufferedInputFile

from bot.app.playground.api import BotApi, on_loopback
from bot.app.playground.chats import User
from bot.app.playground.errors import Fault
from bot.app.playground.flood import FloodLimits
from bot.app.playground.markup import checked_keyboard, parsed
from bot.app.playground.telegram import Telegram

ANN = User(11, "Ann", "en")


@pytest.fixture
def api():
    return BotApi(Telegram())


@pytest.fixture
def group(api):
    chat = api.telegram.group("Clan", ANN, kind="group")
    api.telegram.set_bot_status(chat, "member", ANN, notify=False)
    return chat


@pytest.fixture
async def bot(api):
    async with on_loopback(api.application()) as url, AiohttpSession(api=TelegramAPIServer.from_base(url)) as session:
        yield Bot(api.token, session)


@pytest.mark.parametrize("text", ["<b>a", "a</b>", "<b><i>a</b></i>", "1 < 2", "<br>", "&nbsp;", "🐭" * 2049])
def test_bad_or_long_html_is_a_fault(text):
    with pytest.raises(Fault):
        parsed(text, "HTML", 4096)


@pytest.mark.parametrize(("data", "across", "down"), [("я" * 33, 1, 1), ("", 1, 1), ("a", 9, 1), ("a", 1, 101)])
def test_an_oversized_keyboard_is_a_fault(data, across, down):
    with pytest.raises(Fault):
        checked_keyboard({"inline_keyboard": [[{"text": "a", "callback_data": data}] * across] * down})


async def test_privacy_mode_passes_only_commands_and_replies(api, bot, group):
    await bot.send_message(group.id, "Name?")
    for text in ("hello", "/me@other_bot", "/me"):
        api.telegram.say(ANN, group, text)
    api.telegram.say(ANN, group, "Ash", reply_to=group.last)
    assert [update.message.text for update in await bot.get_updates()] == ["/me", "Ash"]


async def test_an_update_stays_until_an_offset_confirms_it(api, bot, group):
    api.telegram.say(ANN, group, "/me")
    assert len(await bot.get_updates()) == len(await bot.get_updates()) == 1
    assert await bot.get_updates(offset=2) == []


@pytest.mark.parametrize("status", ["administrator", "restricted", "left", "kicked"])
async def test_aiogram_reads_each_change_of_the_bots_status(api, bot, group, status):
    api.telegram.set_bot_status(group, status, ANN)
    assert (await bot.get_updates())[0].my_chat_member.new_chat_member.status == status


async def test_an_upgraded_group_answers_with_its_new_id(api, bot, group):
    old = group.id
    api.telegram.upgrade(group)
    with pytest.raises(exceptions.TelegramMigrateToChat) as raised:
        await bot.send_message(old, "hello")
    assert raised.value.migrate_to_chat_id == group.id != old


async def test_a_document_comes_back_as_it_was_sent(bot, group):
    sent = await bot.send_document(group.id, BufferedInputFile(b"a,b", "коты.csv"))
    assert (sent.document.file_name, (await bot.download(sent.document)).read()) == ("коты.csv", b"a,b")


async def test_a_lost_reply_takes_effect_and_a_failure_does_not(api, bot, group):
    api.fail("sendMessage")
    api.lose_reply("sendMessage")
    with pytest.raises(exceptions.TelegramServerError):
        await bot.send_message(group.id, "failed")
    with pytest.raises(exceptions.TelegramNetworkError):
        await bot.send_message(group.id, "lost")
    assert [message.text for message in group.from_bot] == ["lost"]


async def test_a_group_takes_twenty_messages_a_minute(api, bot, group):
    api.methods.flood = FloodLimits(iter(range(0, 60, 2)).__next__)
    for _ in range(20):
        await bot.send_message(group.id, "hello")
    with pytest.raises(exceptions.TelegramRetryAfter) as raised:
        await bot.send_message(group.id, "hello")
    assert raised.value.retry_after == 20

"""What the page makes of the Bot API: these tests are the bot."""

from contextlib import asynccontextmanager

import aiohttp
import pytest
from playwright.async_api import async_playwright, expect

from bot.app.playground.api import BotApi, on_loopback
from bot.app.playground.chats import BOT
from bot.app.playground.markup import Node
from bot.app.playground.page import SHOWN_MESSAGES, Page
from bot.app.playground.telegram import Telegram
from tests.bot.app.test_playground import CHROMIUM, key, needs_chromium, say


def keys(**buttons):
    return {"inline_keyboard": [[{"text": text, **button}] for text, button in buttons.items()]}


class Stage:
    def __init__(self):
        self.time = 1_800_000_000
        self.telegram = Telegram(lambda: self.time)
        self.api = BotApi(self.telegram)
        self.server = Page(self.api, None)
        self.group = next(chat for chat in self.telegram.chats.values() if chat.type != "private")
        self.ann, self.bob, _ = self.group.members
        self.group.members[BOT] = "member"

    async def call(self, method, chat=None, **given):
        """The result, or the refusal's description."""
        given = {"chat_id": (chat or self.group).id, **given}
        async with self.client.post(f"/bot{self.api.token}/{method}", json=given) as response:
            answer = await response.json()
        return answer["result"] if answer["ok"] else answer["description"]

    async def update(self):
        await self.telegram.until(lambda: self.telegram.updates)
        return self.telegram.updates.pop(0)

    async def open_panel(self, page, **parameters):
        await key(page, "Move").click()
        query = (await self.update())["callback_query"]["id"]
        wanted = {"receiver_user_id": self.ann.id, "callback_query_id": query, **parameters}
        markup = keys(Jump={"callback_data": "jump"})
        sent = await self.call("sendMessage", text="Panel", reply_markup=markup, ephemeral_message_parameters=wanted)
        await self.call("answerCallbackQuery", callback_query_id=query)
        return {"receiver_user_id": self.ann.id, "ephemeral_message_id": sent["ephemeral_message_id"]}

    @asynccontextmanager
    async def phone(self):
        """Player 1 in the group, under a card."""
        self.card = await self.call("sendMessage", text="Card", reply_markup=keys(Move={"callback_data": "move"}))
        async with on_loopback(self.server.application()) as url, async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM)
            page = await browser.new_page(viewport={"width": 360, "height": 740}, locale="ru-RU")
            problems = []
            page.on("pageerror", lambda error: problems.append(error))
            await page.goto(url)
            await page.locator("#group").click()
            await shows(page, "Card")
            yield page
            assert await page.evaluate("document.documentElement.scrollWidth") == 360
            assert not problems
            await browser.close()


@pytest.fixture
async def stage():
    stage = Stage()
    async with on_loopback(stage.api.application()) as url, aiohttp.ClientSession(url) as stage.client:
        yield stage
    assert not stage.api.faults


async def shows(page, *texts):
    await expect(page.locator(".bubble > span:last-of-type")).to_have_text(list(texts))


@needs_chromium
async def test_a_panel_is_its_receivers_alone_and_is_pressed_edited_and_deleted(stage):
    async with stage.phone() as page:
        panel = await stage.open_panel(page)
        await stage.call("sendMessage", text="Later")
        await shows(page, "Card", "Panel", "Later")
        await expect(page.locator(".only-you")).to_have_text(["Это видишь только ты"])
        await page.locator("#player").select_option("1")
        await shows(page, "Card", "Later")
        await page.locator("#player").select_option("0")
        await key(page, "Jump").click()
        pressed = (await stage.update())["callback_query"]["message"]
        assert (pressed["message_id"], pressed["receiver_user"]["id"]) == (0, stage.ann.id)
        assert pressed["ephemeral_message_id"] == panel["ephemeral_message_id"]
        await stage.call("editEphemeralMessageText", text="<b>Done", **panel)
        await shows(page, "Card", "<b>Done", "Later")
        await stage.call("deleteEphemeralMessage", **panel)
        await shows(page, "Card", "Later")

        panel = await stage.open_panel(page, replace_callback_query_message=True)
        await shows(page, "Panel", "Later")
        await stage.call("deleteEphemeralMessage", **panel)
        await shows(page, "Card", "Later")
        await stage.call("deleteMessage", message_id=stage.card["message_id"])
        await shows(page, "Later")


@needs_chromium
async def test_an_ephemeral_command_and_the_answer_to_an_ephemeral_question_are_their_senders_alone(stage):
    await stage.call("setMyCommands", commands=[{"command": "me", "description": "Me", "is_ephemeral": True}])
    async with stage.phone() as page:
        await say(page, "/me")
        await stage.call(
            "sendMessage",
            text="Name?",
            reply_markup={"force_reply": True},
            reply_parameters={"ephemeral_message_id": (await stage.update())["message"]["ephemeral_message_id"]},
            ephemeral_message_parameters={"receiver_user_id": stage.ann.id},
        )
        await expect(page.locator("#replying")).to_be_visible()
        await say(page, "Fern")
        await expect(page.locator(".only-you")).to_have_count(3)
        await page.locator("#player").select_option("1")
        await shows(page, "Card")
        await page.locator("#player").select_option("0")
        await shows(page, "Card", "/me", "Name?", "Fern")
        await expect(page.locator("#replying")).to_be_hidden()


@needs_chromium
async def test_one_players_app_can_lose_ephemeral_messages(stage):
    async with stage.phone() as page:
        await stage.open_panel(page)
        await shows(page, "Card", "Panel")
        await page.locator("#menu").click()
        await page.locator("#loses").click()
        await shows(page, "Card")
        await stage.open_panel(page)
        await stage.call("sendMessage", text="Later")
        await shows(page, "Card", "Later")
        await page.locator("#player").select_option("1")
        await expect(page.locator("#loses")).not_to_be_checked()
        await page.locator("#player").select_option("0")
        await expect(page.locator("#loses")).to_be_checked()
        await page.locator("#loses").click()
        await stage.telegram.until(lambda: stage.telegram.ephemeral.modes[stage.ann] == "shown")
        await stage.open_panel(page)
        await shows(page, "Card", "Later", "Panel")


@needs_chromium
async def test_notices_are_counted_until_their_chat_is_opened(stage):
    async with stage.phone() as page:
        for user in (stage.ann, stage.bob, stage.bob):
            stage.telegram.say(user, stage.telegram.private_chat(user), "/start")
            await stage.call("sendMessage", user, text="Your move")
        await expect(page.locator("#private .count")).to_have_text("1")
        await expect(page.locator("#notices .count")).to_have_text(["2"])
        await page.locator("#private").click()
        await shows(page, "/start", "Your move")
        await page.locator("#group").click()
        await shows(page, "Card")
        await expect(page.locator("#private .count")).to_be_hidden()
        await page.locator("#notices button", has_text="Игрок 2").click()
        await shows(page, "/start", "Your move", "/start", "Your move")
        await expect(page.locator(".count:visible")).to_have_count(0)


@needs_chromium
async def test_links_open_the_private_chat_or_a_message_of_the_group_and_nothing_else(stage):
    async with stage.phone() as page:
        for _ in range(SHOWN_MESSAGES):
            stage.telegram.post(stage.group, stage.bob, Node(children=["Meow"]))
        card, group = stage.card["message_id"], str(stage.group.id).removeprefix("-100")
        markup = keys(
            Start={"url": f"https://t.me/{BOT.username}?start=turn-7"},
            Stranger={"url": "https://t.me/other_bot?start=x"},
            Elsewhere={"url": f"https://t.me/c/1/{card}"},
            Scene={"url": f"https://t.me/c/{group}/{card}"},
            Topic={"url": f"https://t.me/c/{group}/99/{card}"},
        )
        await stage.call("sendMessage", text="Links", reply_markup=markup)
        for label in ("Stranger", "Elsewhere"):
            async with page.expect_response("**/follow") as response:
                await key(page, label).click()
            assert await (await response.value).json() is None
        await expect(page.locator("#toast")).to_contain_text("никуда не ведёт")
        await key(page, "Start").click()
        await shows(page, "/start turn-7")
        assert (await stage.update())["message"]["chat"]["id"] == stage.ann.id
        await stage.call("sendMessage", stage.ann, text="Notice", reply_markup=markup)
        for label in ("Scene", "Topic"):
            await key(page, label).click()
            await expect(page.locator(".linked")).to_contain_text("Card")
            await expect(page.locator(".linked")).to_be_in_viewport()
            await page.locator("#private").click()


async def test_a_player_who_has_never_written_in_private_cannot_be_messaged(stage):
    refusal = await stage.call("sendMessage", stage.bob, text="Your move")
    assert refusal == "Forbidden: bot can't initiate conversation with a user"


async def test_the_bot_may_delete_its_message_for_48_hours(stage):
    first, second = [(await stage.call("sendMessage", text=text))["message_id"] for text in "12"]
    stage.time += 48 * 3600 - 1
    assert await stage.call("deleteMessage", message_id=first) is True
    assert await stage.call("deleteMessage", message_id=first) == "Bad Request: message to delete not found"
    stage.time += 1
    assert await stage.call("deleteMessage", message_id=second) == "Bad Request: message can't be deleted"
    assert (list(stage.group.messages), stage.api.calls["deleteMessage"]) == ([second], 3)


async def test_the_bot_may_delete_a_players_message_in_private_but_not_in_the_group(stage):
    private = stage.telegram.say(stage.ann, stage.telegram.private_chat(stage.ann), "Hello")
    assert await stage.call("deleteMessage", stage.ann, message_id=private.id) is True
    public = stage.telegram.say(stage.ann, stage.group, "Hello")
    assert await stage.call("deleteMessage", message_id=public.id) == "Bad Request: message can't be deleted"
    assert stage.api.faults.pop()

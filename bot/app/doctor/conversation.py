"""The doctor's talk with the operator, in the chat where they send its code."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramRetryAfter
from aiogram.types import BufferedInputFile

from bot.app.doctor.listener import Listener
from bot.render.texts import Texts, language_for
from bot.telegram.session import call
from bot.telegram.updates import RawUpdate

_T = TypeVar("_T")


@dataclass(frozen=True)
class Answer:
    choice: str
    """The button's name, or "file"."""
    query_id: str | None = None
    file: RawUpdate | None = None


class Conversation:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.code = str(100_000 + secrets.randbelow(900_000))
        self.listener = Listener(bot, self._is_own)
        self.t = Texts("en")
        self.operator: RawUpdate = {}
        self.chat_id, self.private = 0, False
        self._topic: int | None = None
        self._question = 0
        """Buttons carry it, so that a late or double press answers nothing else."""
        self._file_request: int | None = None

    async def meet(self) -> None:
        """Waits for the code."""
        while not self.operator:
            message = (await self.listener.hear())["message"]
            self.chat_id, self.private = message["chat"]["id"], message["chat"]["type"] == "private"
            self._topic = message.get("message_thread_id") if message.get("is_topic_message") else None
            self.t = Texts(language_for(message.get("from", {}).get("language_code")))
            if "sender_chat" in message:
                await self.say(self.t("doctor-anonymous"))
            else:
                self.operator = message["from"]

    def new_question(self) -> None:
        self._question += 1

    def buttons(self, *choices: str) -> RawUpdate:
        """For the current question. The first is the suggested one."""
        row = [
            {"text": self.t.plain(f"doctor-key-{choice}"), "callback_data": f"{self._prefix}{self._question}:{choice}"}
            for choice in choices
        ]
        row[0]["style"] = "primary"
        return {"inline_keyboard": [row]}

    async def call(self, method: str, **fields: Any) -> Any:
        return await _paced(lambda: call(self.bot, method, chat_id=self.chat_id, **fields))

    async def say(self, text: str, *choices: str, **fields: Any) -> RawUpdate:
        details = {"parse_mode": "HTML", "reply_markup": self.buttons(*choices) if choices else None, **fields}
        return dict(await self.call("sendMessage", text=str(text), message_thread_id=self._topic, **details))

    async def send_file(self, name: str, content: bytes) -> None:
        file = BufferedInputFile(content, name)
        await _paced(lambda: self.bot.send_document(self.chat_id, file, message_thread_id=self._topic))

    async def ask(self, text: str, *choices: str, takes_file: bool = False) -> Answer:
        self.new_question()
        asked = (await self.say(text, *choices))["message_id"]
        self._file_request = asked if takes_file else self._file_request
        answer = await self.answer(takes_file)
        await self.toast(answer.query_id)
        with suppress(AiogramError):
            await self.call("editMessageReplyMarkup", message_id=asked)
        return answer

    async def answer(self, takes_file: bool = False) -> Answer:
        """The operator's, to the current question. The caller owes a press its toast."""
        while True:
            update = await self.listener.hear()
            if query := update.get("callback_query"):
                question, _, choice = query["data"].removeprefix(self._prefix).partition(":")
                if query["from"]["id"] != self.operator["id"]:
                    await self.toast(query["id"], self.t.plain("doctor-not-yours"))
                elif question != str(self._question):
                    await self.toast(query["id"])
                else:
                    return Answer(choice, query["id"])
            elif takes_file and (file := _file_of(update["message"])):
                return Answer("file", file=file)

    async def toast(self, query_id: str | None, text: str | None = None) -> None:
        if query_id:
            with suppress(AiogramError):
                await call(self.bot, "answerCallbackQuery", 10, callback_query_id=query_id, text=text)

    @property
    def _prefix(self) -> str:
        return f"doctor:{self.code}:"

    def _is_own(self, update: RawUpdate) -> bool:
        if query := update.get("callback_query"):
            return bool(self.operator) and query.get("data", "").startswith(self._prefix)
        message = update.get("message", {})
        command, *words = message.get("text", "").split() or [""]
        if command.partition("@")[0].lower() == "/doctor" and words == [self.code]:
            return True
        if self._file_request is None or not _file_of(message) or message["chat"]["id"] != self.chat_id:
            return False
        replied = message.get("reply_to_message", {}).get("message_id") == self._file_request
        follows = self.private and message["message_id"] > self._file_request
        return message.get("from", {}).get("id") == self.operator["id"] and (replied or follows)


def _file_of(message: RawUpdate) -> RawUpdate | None:
    file: RawUpdate | None = message.get("document") or message.get("photo", [None])[-1]
    return file


async def _paced(request: Callable[[], Awaitable[_T]]) -> _T:
    while True:
        try:
            return await request()
        except TelegramRetryAfter as error:
            await asyncio.sleep(error.retry_after)

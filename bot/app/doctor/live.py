"""Tries in a real chat each thing that play relies on, and asks the operator what they saw."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramForbiddenError
from aiohttp import ClientError
from markupsafe import Markup

from bot.app.doctor.conversation import Conversation
from bot.app.doctor.database import bot_stopped
from bot.app.doctor.listener import able_to_listen
from bot.app.doctor.report import Report
from bot.clock import Clock
from bot.config import Settings, SetupError

_CHECK = "Live check"
_MEET_WITHIN, _STEP_WITHIN, _PART_WITHIN = 300, 120, 15
"""Seconds."""
_TELL_US = "Update the Telegram app and try again. If it stays, report it as a bug, with this table."
_NO_HARM = "Play does not depend on such messages."


async def try_a_chat(report: Report, bot: Bot, settings: Settings, clock: Clock) -> None:
    talk = Conversation(bot)
    try:
        async with bot_stopped(settings.database_url), able_to_listen(bot, settings):
            try:
                await _meet(report, talk)
                await _Trial(report, talk, clock).run()
            finally:
                await talk.listener.confirm()
    except SetupError as error:
        report.fail(_CHECK, str(error))
    except AiogramError as error:
        report.fail(_CHECK, f"Telegram failed ({error}). Try again in a minute.")


async def _meet(report: Report, talk: Conversation) -> None:
    username = (await talk.bot.me()).username
    report.say(
        f"\nAdd @{username} to a group of your own, and send this there within {_MEET_WITHIN // 60} minutes:\n\n"
        f"    /doctor@{username} {talk.code}\n\n"
        "Then follow the bot's messages. A private chat with it will do for all but the ephemeral message.\n"
    )
    try:
        await asyncio.wait_for(talk.meet(), _MEET_WITHIN)
    except TimeoutError:
        raise SetupError(
            "The command did not arrive. Check that the bot is in that chat and runs nowhere else, and try again."
        ) from None


class _Trial:
    def __init__(self, report: Report, talk: Conversation, clock: Clock) -> None:
        self._report, self._talk, self._t, self._clock = report, talk, talk.t, clock
        self._card: int | None = None

    async def run(self) -> None:
        steps: dict[str, Callable[[str], Awaitable[None]]] = {
            "Card": self._card_and_press,
            "Toast": self._toast,
            "Edit": self._edit,
            "Mention": self._mention,
            "File to you": self._file_out,
            "File from you": self._file_in,
            "Ephemeral message": self._ephemeral,
        }
        going_on = True
        for check, step in steps.items():
            if going_on:
                going_on = await self._take(check, step) and self._card is not None
            else:
                self._report.skip(check, "The check ended before it.")
        with suppress(AiogramError, TimeoutError):
            await asyncio.wait_for(self._talk.say(self._t("doctor-done")), _PART_WITHIN)

    async def _take(self, check: str, step: Callable[[str], Awaitable[None]]) -> bool:
        """Whether the operator is still there."""
        try:
            await asyncio.wait_for(step(check), _STEP_WITHIN)
        except TimeoutError:
            self._report.fail(check, f"No answer came in {_STEP_WITHIN} s. If you gave one, check the network.")
            return False
        except (TelegramBadRequest, TelegramForbiddenError) as error:
            self._report.fail(check, f"Telegram refused ({error.message}). Check what the chat allows its members.")
        except AiogramError as error:
            self._report.fail(check, f"Telegram failed ({error}). Check the network, and try again.")
        return True

    async def _confirm(self, check: str, question: str, seen: str) -> None:
        self._judge(check, (await self._talk.ask(question, "yes", "no")).choice, seen)

    def _judge(self, check: str, choice: str, seen: str) -> None:
        if choice == "yes":
            self._report.ok(check, seen)
        else:
            self._report.fail(check, f"Telegram took it, but you did not see it as described. {_TELL_US}")

    async def _card_and_press(self, check: str) -> None:
        time = Markup('<tg-time unix="{}" format="wdt">?</tg-time>').format(self._clock.now())
        self._card = (await self._talk.say(self._t("doctor-card", time=time), "yes", "no"))["message_id"]
        answer = await self._talk.answer()
        await self._talk.toast(answer.query_id, self._t.plain("doctor-toast"))
        self._judge(check, answer.choice, "You saw its bold title, its quote and your local time.")
        self._report.ok("Press", "It arrived.")

    async def _toast(self, check: str) -> None:
        await self._confirm(check, self._t("doctor-ask-toast"), "You saw the answer to your press.")

    async def _edit(self, check: str) -> None:
        await self._talk.call("editMessageText", message_id=self._card, text=self._t.plain("doctor-edited"))
        await self._confirm(check, self._t("doctor-ask-edit"), "You saw the card change.")

    async def _mention(self, check: str) -> None:
        operator = self._talk.operator
        name = Markup('<a href="tg://user?id={}">{}</a>').format(operator["id"], operator["first_name"])
        await self._confirm(check, self._t("doctor-ask-mention", name=name), "Your name was a link to you.")

    async def _file_out(self, check: str) -> None:
        await self._talk.send_file("turnkeeper.txt", self._t.plain("doctor-file").encode("utf-8-sig"))
        await self._confirm(check, self._t("doctor-ask-file"), "You could read it.")

    async def _file_in(self, check: str) -> None:
        if not (file := (await self._talk.ask(self._t("doctor-send-file"), "skip", takes_file=True)).file):
            return self._report.skip(check, "You passed over it.")
        try:
            await self._talk.bot.download(file["file_id"], content := BytesIO())
        except (ClientError, OSError, TelegramBadRequest) as error:
            advice = "Try a small file. Check that the proxy or your own Bot API server lets downloads through."
            return self._report.fail(check, f"It was not downloaded ({type(error).__name__}). {advice}")
        if (size := len(content.getvalue())) != file.get("file_size", size):
            return self._report.fail(check, f"{size} of its {file['file_size']} bytes came. Check the proxy.")
        return self._report.ok(check, f"Its {size} bytes were downloaded.")

    async def _ephemeral(self, check: str) -> None:
        talk, t = self._talk, self._t
        if talk.private:
            return self._report.skip(check, "It needs a group.")
        talk.new_question()
        offer = (await talk.say(t("doctor-offer-ephemeral"), "show"))["message_id"]
        press, receiver = await talk.answer(), {"receiver_user_id": talk.operator["id"]}
        try:
            # Before anything else: Telegram allows 15 seconds from the press.
            parameters = {**receiver, "callback_query_id": press.query_id}
            sent = await talk.say(t("doctor-ephemeral"), ephemeral_message_parameters=parameters)
        except (TelegramBadRequest, TelegramForbiddenError) as error:
            return self._report.note(check, f"Telegram refused it ({error.message}). {_NO_HARM}")
        finally:
            await talk.toast(press.query_id)
            with suppress(AiogramError):
                await talk.call("editMessageReplyMarkup", message_id=offer)
        if "ephemeral_message_id" not in sent:
            return self._report.note(check, f"This Bot API server is too old, and showed it to everyone. {_NO_HARM}")
        if (await talk.ask(t("doctor-ask-ephemeral"), "yes", "no")).choice != "yes":
            return self._report.note(check, f"Telegram took it, but your app did not show it. {_NO_HARM}")
        with suppress(AiogramError):
            await talk.call("deleteEphemeralMessage", ephemeral_message_id=sent["ephemeral_message_id"], **receiver)
        return self._report.ok(check, "You saw it.")

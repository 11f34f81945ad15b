"""What a typed message asks for: a command, or the answer to a question."""

from aiogram.types import Message

from bot.campaign.character import ids_by_name
from bot.campaign.membership import player_present
from bot.campaign.player import Question
from bot.campaign.unit_of_work import UnitOfWork
from bot.features.transfer.views.uploads import brings_a_file
from bot.features.typed.handlers.spelling import SLASHED, Command, bare_command, slashed_command
from bot.handlers.commands import serve_command
from bot.handlers.routes import Routes, all_routes
from bot.handlers.visit import UpdateContext, Visit
from bot.render.address import Address, code
from bot.render.buttons import Go
from bot.render.payload import Payload
from bot.render.screen import Screen
from engine.refusal import Refusal
from engine.rules import NAME_LIMIT

routes = Routes()


class _AsAnswer(Payload, route="as-answer"):
    text: str
    """Its `code`."""


def _text(message: Message) -> str:
    return (message.text or message.caption or "").replace("\0", "").strip()


def is_for_another_bot(message: Message, context: UpdateContext) -> bool:
    found = SLASHED.fullmatch(_text(message))
    return bool(found and found["bot"] and found["bot"].lower() != context.bot_username.lower())


async def is_emote(message: Message, work: UnitOfWork) -> bool:
    """Role-players write "/me bows" to each other. A name, or what may be a mistyped one, asks for a sheet."""
    head, _, words = _text(message).partition(" ")
    if message.chat.type == "private" or head != "/me" or not words.lstrip()[:1].islower():
        return False
    table = await work.table_at(message.chat.id)
    return table is None or (await ids_by_name(table)).exactly(words) is None


def command_in(message: Message) -> Command | None:
    """One that is served, written with a slash, or the file that an import was waiting for."""
    return slashed_command(_text(message)) or (Command("import", "") if brings_a_file(message) else None)


def meant_by(message: Message) -> Command | None:
    """In private a command needs no slash. A file's caption is no such command."""
    bare = message.chat.type == "private" and message.text
    return command_in(message) or (bare_command(_text(message)) if bare else None)


def answers(message: Message, question: Question | None) -> bool:
    if question is None or question.chat_id != message.chat.id or SLASHED.fullmatch(_text(message)):
        return False
    if message.chat.type == "private":
        return True
    replied = message.reply_to_message
    return replied is not None and _letters(replied.text or "") in map(_letters, question.texts)


def _letters(text: str) -> str:
    """What Telegram leaves as it is: it strips some marks and changes spaces.

    An id would not do, as a question whose delivery was not confirmed is sent again, and either copy may be answered.
    """
    return "".join(filter(str.isalnum, text))


async def _answer(visit: Visit, question: Question, text: str) -> None:
    visit.context.answering = question
    await visit.player.note(question=None)
    await all_routes().answers[question.route](visit, Address(question.route, "", question.arguments), text)


async def _ask_which(visit: Visit, question: Question, command: str) -> None:
    """A cat may be called Hunt."""
    t, typed = visit.t, question.doubted[:NAME_LIMIT]
    await visit.player.note(question=question)
    keyboard = [
        [visit.offer(t.plain("typed-as-command", command=f"/{command}"), Go(command))],
        [visit.offer(t.plain("typed-as-answer"), _AsAnswer(code({"text": question.doubted})))],
    ]
    await visit.show(Screen(t("typed-which", text=typed), keyboard))


@routes.press(_AsAnswer)
async def _take_as_answer(visit: Visit, target: _AsAnswer) -> None:
    question = visit.unanswered
    if question is None or not question.doubted or target.text != code({"text": question.doubted}):
        raise Refusal("refused-old-button")
    await _answer(visit, question.but(doubted=""), question.doubted)


async def serve_message(visit: Visit, message: Message) -> None:
    visit.message, question = message, visit.player.notes.question
    if command := command_in(message):
        await visit.player.note(question=None)
        if not visit.place.private:
            await player_present(visit.table, visit.player.id)
            await visit.table.set_reached(visit.place.chat_id, True)
        await serve_command(visit, *command)
    elif question and answers(message, question):
        command = meant_by(message)
        if command and not command.words:
            await _ask_which(visit, question.but(doubted=_text(message)), command.name)
        else:
            await _answer(visit, question, _text(message))
    elif command := meant_by(message):
        await serve_command(visit, *command)
    elif message.ephemeral_message_id:
        visit.personal = True
        await visit.show(Screen(visit.t("post-unseen")))
    elif visit.place.private:
        raise Refusal("refused-unknown-command" if SLASHED.fullmatch(_text(message)) else "refused-not-understood")

"""What a typed message asks for: a command, or the answer to a question."""

from aiogram.types import Message

from bot.handlers.importing import brings_a_file
from bot.handlers.routes import all_routes
from bot.handlers.spelling import SLASHED, Command, bare_command, slashed_command
from bot.handlers.visit import Exchange, Visit
from bot.play.membership import player_present
from bot.play.player import Question
from bot.render.address import Address
from bot.render.menu import PERSONAL
from engine.refusal import Refusal


def _text(message: Message) -> str:
    return (message.text or message.caption or "").replace("\0", "").strip()


def is_for_another_bot(message: Message, exchange: Exchange) -> bool:
    found = SLASHED.fullmatch(_text(message))
    return bool(found and found["bot"] and found["bot"].lower() != exchange.bot_username.lower())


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
    replied = (message.reply_to_message.text or "").split() if message.reply_to_message else None
    return message.chat.type == "private" or any(replied == asked.split() for asked in question.texts)


async def serve_command(visit: Visit, name: str, words: str) -> None:
    if name in PERSONAL:
        await visit.go_personal(name)
    await all_routes().commands[name](visit, words)


async def serve_message(visit: Visit, message: Message) -> None:
    visit.message, question = message, visit.player.notes.question
    if command := command_in(message):
        await visit.player.note(question=None)
        if not visit.place.private:
            await player_present(visit.table, visit.player.id)
        await serve_command(visit, *command)
    elif question and answers(message, question):
        visit.exchange.answering = question
        await visit.player.note(question=None)
        target = Address(question.route, "", question.arguments)
        await all_routes().answers[question.route](visit, target, _text(message))
    elif command := meant_by(message):
        await serve_command(visit, *command)
    elif visit.place.private:
        raise Refusal("refused-unknown-command" if SLASHED.fullmatch(_text(message)) else "refused-not-understood")

"""Turns aiogram's updates into visits, and finds each its handler."""

import re

from aiogram import Dispatcher
from aiogram.types import CallbackQuery, ChatMemberUpdated, InaccessibleMessage, Message, Update, User

from bot.handlers.routes import all_routes
from bot.handlers.turn import hear_post
from bot.handlers.visit import Exchange, Visit
from bot.handlers.welcome import welcome
from bot.play.membership import follow_upgrade, player_left, player_present, set_silenced
from bot.play.outbox import Place
from bot.play.player import Player
from bot.play.work import Work
from bot.render.address import ANYONE, Address, address
from bot.render.card import command_buttons
from bot.render.names import clean_name
from bot.render.screen import Button, Screen, lines, visible
from bot.render.texts import language_for
from engine.refusal import Refusal

_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_IN_CHAT = ("member", "administrator", "restricted")
_LONG_TOAST = 70
"""Characters. A longer refusal stays on screen until it is dismissed."""


def build_dispatcher() -> Dispatcher:
    all_routes()
    dispatcher = Dispatcher(disable_fsm=True)
    dispatcher.message.register(_on_message)
    dispatcher.callback_query.register(_on_press)
    dispatcher.my_chat_member.register(_on_own_status)
    return dispatcher


async def refuse(update: Update, work: Work, exchange: Exchange, refusal: Refusal) -> None:
    """Says why: in a toast for a press, or else in a message with the next step."""
    if (query := update.callback_query) and query.message:
        visit = await _visit(work, exchange, query.from_user, query.message)
        text = visit.reader.plain(refusal.key, **refusal.details)
        visit.toast(text, alert=len(text) > _LONG_TOAST)
    elif (message := update.message) and message.from_user and not message.sender_chat:
        visit = await _visit(work, exchange, message.from_user, message)
        await visit.open_table()
        why = visit.t(refusal.key, **refusal.details)
        question = None if refusal.then else exchange.answering
        if question:
            # The question stays open, and a reply to the refusal answers it too.
            why = lines(why, visit.t("answer-again"))
            question = question.but(texts=(question.texts[0], visible(why)))
        await visit.player.note(question=question)
        await visit.say(
            Screen(
                why, [] if question and not visit.place.private else command_buttons(visit.t, [refusal.then or "start"])
            )
        )


async def _on_press(query: CallbackQuery, work: Work, exchange: Exchange) -> None:
    if query.message is None:
        return
    target, routes = Address.parse((query.data or "").replace("\0", "")), all_routes()
    if target.route not in routes.buttons:
        raise Refusal("refused-old-button")
    if target.owner not in ("", ANYONE, str(query.from_user.id)):
        raise Refusal("refused-not-your-menu")
    visit = await _visit(work, exchange, query.from_user, query.message)
    visit.pressed = query.message.message_id
    visit.replacing = visit.pressed if target.owner else None
    if target.route not in routes.tableless:
        await visit.open_table()
    if visit.place.private and visit.player.notes.question:
        # In private any text would answer it, long after the player has moved on.
        await visit.player.note(question=None)
    await routes.buttons[target.route](visit, target)


async def _on_message(message: Message, work: Work, exchange: Exchange) -> None:
    if await _follow_service_message(message, work) or message.from_user is None or message.is_automatic_forward:
        return None
    text = (message.text or message.caption or "").replace("\0", "").strip()
    found, private = _COMMAND.fullmatch(text), message.chat.type == "private"
    if found and (found[2] or exchange.bot_username).lower() != exchange.bot_username.lower():
        return None
    command = found[1].lower() if found and found[1].lower() in all_routes().commands else None
    if message.sender_chat:
        return await _greet_anonymous(message, work, command)
    if not (private or command):
        await hear_post(work, message.chat.id, message.from_user.id)
        replied = message.reply_to_message
        if found or not (replied and replied.from_user and replied.from_user.id == exchange.bot_id):
            return None
    visit = await _visit(work, exchange, message.from_user, message)
    visit.message = message
    await visit.open_table()
    if command and found:
        await visit.player.note(question=None)
        if not private:
            await player_present(visit.table, visit.player.id)
        await all_routes().commands[command](visit, found[3] or "")
    elif (found or not await _take_answer(visit, message, text)) and private:
        raise Refusal("refused-unknown-command" if found else "refused-not-understood")
    return None


async def _take_answer(visit: Visit, message: Message, text: str) -> bool:
    question, replied = visit.player.notes.question, message.reply_to_message
    if question is None or question.chat_id != visit.place.chat_id:
        return False
    answered = (replied.text or "").split() if replied else None
    if not visit.place.private and not any(answered == asked.split() for asked in question.texts):
        return False
    visit.exchange.answering = question
    await visit.player.note(question=None)
    await all_routes().answers[question.route](visit, Address(question.route, "", question.arguments), text)
    return True


async def _follow_service_message(message: Message, work: Work) -> bool:
    chat_id = message.chat.id
    if message.migrate_to_chat_id:
        await follow_upgrade(work, chat_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await follow_upgrade(work, message.migrate_from_chat_id, chat_id)
    elif not (message.left_chat_member or message.new_chat_members):
        return False
    elif table := await work.table_at(chat_id):
        if message.left_chat_member:
            await player_left(work, table, message.left_chat_member.id)
        for member in message.new_chat_members or ():
            await player_present(table, member.id)
    return True


async def _greet_anonymous(message: Message, work: Work, command: str | None) -> None:
    """An anonymous admin writes as a fake user, but presses buttons as themselves."""
    if command:
        chat = message.chat
        table = await work.table_at(chat.id) or await work.new_table(chat.id, chat.title or "", language_for(None))
        button = Button(table.texts.plain("anonymous-go-on"), address("go", command, owner=ANYONE))
        await work.outbox.send(_place(message), Screen(table.texts("anonymous"), [[button]]))


async def _on_own_status(change: ChatMemberUpdated, work: Work, exchange: Exchange) -> None:
    if change.chat.type not in ("group", "supergroup"):
        return
    now = change.new_chat_member
    await set_silenced(work, change.chat.id, now.status not in _IN_CHAT or not getattr(now, "can_send_messages", True))
    if change.old_chat_member.status not in _IN_CHAT and now.status in _IN_CHAT:
        visit = Visit(work, exchange, await _player(change.from_user), change.chat, Place(change.chat.id))
        await visit.open_table()
        await welcome(visit)


async def _visit(work: Work, exchange: Exchange, user: User, message: Message | InaccessibleMessage) -> Visit:
    return Visit(work, exchange, await _player(user), message.chat, _place(message))


async def _player(user: User) -> Player:
    try:
        name = clean_name(user.first_name[:20])
    except Refusal:
        name = "?"
    return await Player.met(user.id, name, language_for(user.language_code))


def _place(message: Message | InaccessibleMessage) -> Place:
    # A plain reply thread has a thread id too, and sending to it fails.
    in_topic = isinstance(message, Message) and message.is_topic_message
    return Place(message.chat.id, message.message_thread_id if isinstance(message, Message) and in_topic else None)

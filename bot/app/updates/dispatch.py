"""Turns aiogram's updates into visits, and finds each its handler."""

from functools import partial

from aiogram import Dispatcher
from aiogram.types import CallbackQuery, InaccessibleMessage, Message, Update, User

from bot.app.updates import chat_changes
from bot.campaign.membership import player_left
from bot.campaign.place import Place
from bot.campaign.scenes.finding import note_post
from bot.features.typed.handlers import anonymous, edits
from bot.features.typed.handlers.messages import command_in, is_emote, is_for_another_bot, serve_message
from bot.handlers.acting import LeftTheChat
from bot.handlers.commands import serve_command
from bot.handlers.presenter import Presenter
from bot.handlers.routes import all_routes
from bot.handlers.visit import UpdateContext, Visit, meet
from bot.render.address import ANYONE, Address
from bot.render.buttons import command_buttons
from bot.render.screen import Screen, lines, visible
from bot.telegram.ephemeral import Cause
from bot.telegram.lookups import holds_comments
from engine.refusal import Refusal


def build_dispatcher() -> Dispatcher:
    all_routes()
    dispatcher = Dispatcher(disable_fsm=True)
    dispatcher.message.register(_on_message)
    dispatcher.edited_message.register(_on_edit)
    dispatcher.callback_query.register(_on_press)
    dispatcher.my_chat_member.register(chat_changes.on_own_status)
    dispatcher.chat_member.register(chat_changes.on_member_status)
    return dispatcher


async def refuse(update: Update, work: Presenter, context: UpdateContext, refusal: Refusal) -> None:
    """Says why: in a toast for a press, or else in a message with the next step."""
    edited = update.edited_message
    message = edited if edited and await edits.mended_roll(edited) else update.message
    if (query := update.callback_query) and query.message:
        visit = await _visit(work, context, query.from_user, query.message)
        visit.toast(visit.reader.plain(refusal.key, **refusal.details))
    elif message and message.from_user and not message.sender_chat:
        visit = await _visit_by(message, message.from_user, work, context)
        await visit.go_personal(refusal.key)
        await _refuse_message(visit, refusal)
        if not context.answering:
            await edits.note_refused(visit.player, message)
    else:
        return
    if isinstance(refusal, LeftTheChat):
        await player_left(work, await work.table(refusal.table_id), visit.player.id)


async def _refuse_message(visit: Visit, refusal: Refusal) -> None:
    why = visit.t(refusal.key, **refusal.details)
    question = None if refusal.then else visit.context.answering
    if question:
        # The question stays open, and a reply to the refusal answers it too.
        why = lines(why, visit.t("answer-again"))
        question = question.but(texts=(question.texts[0], visible(why)))
    await visit.player.note(question=question)
    onward = [] if question and not visit.place.private else command_buttons(visit.t, [refusal.then or "start"])
    await visit.show(Screen(why, onward))


async def _on_press(query: CallbackQuery, work: Presenter, context: UpdateContext) -> None:
    if query.message is None:
        return
    target, routes = Address.parse((query.data or "").replace("\0", "")), all_routes()
    if target.route not in routes.buttons:
        raise Refusal("refused-old-button")
    if target.owner not in ("", ANYONE, str(query.from_user.id)):
        raise Refusal("refused-not-your-menu")
    visit = await _visit(work, context, query.from_user, query.message)
    visit.cause = None if visit.place.private else Cause(query_id=query.id)
    if ephemeral := getattr(query.message, "ephemeral_message_id", None):
        visit.personal, visit.pressed_ephemeral = True, ephemeral
        visit.replacing_ephemeral = ephemeral if target.owner else None
        await visit.player.note(panels="ephemeral", last_ephemeral=None)
    else:
        visit.pressed = query.message.message_id
        visit.pressed_photo = bool(getattr(query.message, "photo", None))
        # A file's message has no text to edit.
        visit.replacing = visit.pressed if target.owner and not getattr(query.message, "document", None) else None
    if target.route not in routes.tableless:
        await visit.open_table()
    if visit.place.private and visit.player.notes.question:
        # In private any text would answer it, long after the player has moved on.
        visit.unanswered = visit.player.notes.question
        await visit.player.note(question=None)
    await routes.buttons[target.route](visit, target)
    await visit.note_admins()


async def _on_message(message: Message, work: Presenter, context: UpdateContext) -> None:
    topic_id = message.message_thread_id if message.is_topic_message else None
    work.bot_info.newest.note(message.chat.id, topic_id, message.message_id)
    if await chat_changes.follow_service_message(message, work, context) or message.from_user is None:
        return
    if message.is_automatic_forward or is_for_another_bot(message, context):
        return
    in_group, replied = message.chat.type != "private", message.reply_to_message
    emote = await is_emote(message, work)
    is_post = in_group and not message.ephemeral_message_id and (emote or not command_in(message))
    answers_the_bot = not emote and replied and replied.from_user and replied.from_user.id == context.bot_id
    if is_post and not message.sender_chat:
        await note_post(work, message.chat.id, message.from_user.id)
    if is_post and not answers_the_bot:
        return
    if message.sender_chat:
        await anonymous.hear(message, work, _place(message, context))
    else:
        visit = await _visit_by(message, message.from_user, work, context)
        await serve_message(visit, message)
        await visit.note_admins()


async def _on_edit(message: Message, work: Presenter, context: UpdateContext) -> None:
    if message.from_user and not is_for_another_bot(message, context) and (roll := await edits.mended_roll(message)):
        visit = await _visit_by(message, message.from_user, work, context)
        await edits.note_rolled(visit.player, message)
        await serve_command(visit, *roll)


async def _visit_by(message: Message, user: User, work: Presenter, context: UpdateContext) -> Visit:
    visit = await _visit(work, context, user, message)
    visit.cause = Cause(command_id=message.ephemeral_message_id) if message.ephemeral_message_id else None
    await visit.open_table()
    return visit


async def _visit(work: Presenter, context: UpdateContext, user: User, message: Message | InaccessibleMessage) -> Visit:
    visit = Visit(work, context, await meet(user), message.chat, _place(message, context))
    if visit.place.private:
        await visit.player.note_private_chat("open")
    else:
        await visit.player.note_seen_in(visit.place.chat_id, work.now)
    return visit


def _place(message: Message | InaccessibleMessage, context: UpdateContext) -> Place:
    chat_id = message.chat.id
    if not isinstance(message, Message):
        return Place(chat_id)
    thread, replied = message.message_thread_id, message.reply_to_message
    if message.ephemeral_message_id and replied and not thread:
        # Only the message that it replies to tells where it is. In a topic there always is one.
        return (
            Place(chat_id, thread_id=replied.message_id) if replied.is_automatic_forward else _place(replied, context)
        )
    if not thread:
        return Place(chat_id)
    if message.is_topic_message:
        return Place(chat_id, topic_id=thread)
    # Comments and plain chains of replies both have a thread, and only its first message tells them apart.
    if replied and replied.message_id == thread:
        is_comment = bool(replied.is_automatic_forward)
    else:
        is_comment = context.look_up(("comments", chat_id), partial(holds_comments, chat_id=chat_id))
    return Place(chat_id, thread_id=thread if is_comment else None)

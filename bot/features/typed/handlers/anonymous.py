"""Anonymous admins and channels write as a fake user, but press buttons as themselves."""

import re

from aiogram.types import Message

from bot.campaign.gm_actions import GmAction, record_anonymous
from bot.campaign.place import Place
from bot.campaign.player import Player
from bot.campaign.table import Table
from bot.features.gm.views.gm_action import tell_action
from bot.features.typed.handlers.messages import answers, command_in, serve_message
from bot.handlers.presenter import Presenter
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit, meet, replied_user
from bot.render.address import ANYONE
from bot.render.buttons import command_buttons
from bot.render.payload import Payload
from bot.render.screen import Screen, lines
from bot.render.texts import Texts, language_for
from bot.telegram import unsigned
from engine.refusal import Refusal

routes = Routes()


class _Sign(Payload, route="sign"):
    message: int


def _is_an_admins(message: Message) -> bool:
    """A channel is a sender chat too, and any member may write as one."""
    return message.sender_chat is not None and message.sender_chat.id == message.chat.id


async def hear(message: Message, work: Presenter, place: Place) -> None:
    """Keeps a command or an answer, with a button that makes it the presser's."""
    chat, command = message.chat, command_in(message)
    if not command and not any(answers(message, each.notes.question) for each in await Player.asked_in(chat.id)):
        return
    table = await work.table_at(chat.id) or await work.new_table(chat.id, chat.title or "", language_for(None))
    t = Texts(table.settings.language)
    appointing = re.fullmatch(r"\+\s*([0-9]{0,18})", command.words) if command and command.name == "gm" else None
    if appointing and _is_an_admins(message):
        screen = await _appoint(work, table, t, await _named(message, appointing[1]))
    else:
        sign = _Sign(await unsigned.keep(message, work.now))
        screen = Screen(t("anonymous"), [[sign.button(t.plain("anonymous-go-on"), ANYONE)]])
    await work.outbox.send(place, screen)


async def _named(message: Message, digits: str) -> Player | None:
    if digits:
        return (await Player.known([int(digits)])).get(int(digits))
    return await meet(user) if (user := replied_user(message)) else None


async def _appoint(work: Presenter, table: Table, t: Texts, player: Player | None) -> Screen:
    """The message itself proves that an admin wrote it, which no press can."""
    if player is None:
        return Screen(t("refused-appoint-whom"), command_buttons(t, ["gm"]))
    action = GmAction(what="appoint")
    await table.set_appointed(work.now, player.id, True)
    await record_anonymous(work, table, action, player.id)
    told = lines(t("gm-by", name=t.plain("gm-an-admin")), tell_action(t, action, player))
    return Screen(told, command_buttons(t, ["gm"]))


@routes.press(_Sign)
async def _sign(visit: Visit, target: _Sign) -> None:
    if (message := await unsigned.take(target.message, visit.chat.id)) is None:
        raise Refusal("refused-old-button")
    if not command_in(message) and not answers(message, visit.player.notes.question):
        raise Refusal("refused-not-your-menu")
    try:
        await serve_message(visit, message)
    except Refusal as refusal:
        if refusal.key in ("refused-not-gm", "refused-not-admin") and _is_an_admins(message):
            # The presser may be anyone. Only an admin can send the words that this alert gives.
            raise Refusal("refused-anonymous-gm", player=str(visit.player.id)) from None
        raise
    if visit.replacing:
        await visit.show(Screen(visit.t("anonymous-done", name=visit.player.name)))

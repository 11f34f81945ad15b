"""Appointing GMs, which only the chat's admins do."""

from bot.handlers.gm.desk import GmRoutes, announce, player_mention, stale, table_players
from bot.handlers.visit import Visit
from bot.play.player import Player
from bot.render.address import Address
from bot.render.names import clean_name
from bot.render.paging import paged
from bot.render.screen import Screen
from bot.render.texts import language_for
from engine.refusal import Refusal

routes = GmRoutes()


def _admins(visit: Visit) -> frozenset[int]:
    """Refuses anyone who is not among them."""
    chat_id, admins = visit.table.row.chat_id, visit.exchange.admins
    if visit.table.private:
        raise stale()
    known = admins.cached(chat_id) or visit.look_up(("admins", chat_id), lambda bot: admins.fetch(bot, chat_id))
    if visit.player.id not in known:
        raise Refusal("refused-not-admin", then="gm")
    return known


@routes.button("gm-deputies")
async def deputies(visit: Visit, target: Address) -> None:
    admins, gms = _admins(visit), visit.table.settings.gms
    buttons = [
        visit.button(f"{'🎩' if player in gms else '▫️'} {name}", "gm-appoint", player, int(player not in gms))
        for player, name in (await table_players(visit)).items()
        if player in gms or player not in admins
    ]
    keyboard = paged(buttons, target.number(0), lambda label, page: visit.button(label, "gm-deputies", page))
    await visit.show(Screen(visit.t("gm-deputies-about"), [*keyboard, [visit.back("go", "gm")]]))


@routes.button("gm-appoint")
async def appoint(visit: Visit, target: Address) -> None:
    _admins(visit)
    if (player := target.number(0)) not in await table_players(visit):
        raise stale()
    await _set(visit, player, bool(target.number(1)))


async def appoint_replied(visit: Visit) -> None:
    """For someone with no character, whom no button lists."""
    _admins(visit)
    replied = visit.message.reply_to_message if visit.message else None
    user = replied.from_user if replied and not replied.forum_topic_created and not replied.sender_chat else None
    if user is None or user.is_bot:
        raise Refusal("refused-appoint-whom", then="gm")
    try:
        name = clean_name(user.first_name[:20])
    except Refusal:
        name = "?"
    await Player.met(user.id, name, language_for(user.language_code))
    await _set(visit, user.id, True)


async def _set(visit: Visit, player: int, appointed: bool) -> None:
    gms = set(visit.table.settings.gms)
    if (player in gms) == appointed:
        raise Refusal("refused-gm-same", then="gm")
    await visit.table.change_settings(visit.work.now, gms=tuple(sorted(gms ^ {player})))
    who = await player_mention(player)
    await announce(visit, visit.t("gm-did-appoint" if appointed else "gm-did-dismiss", player=who))

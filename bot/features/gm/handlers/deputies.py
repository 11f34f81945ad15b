"""Appointing GMs, which only the chat's admins do."""

from bot.campaign.gm_actions import Deed
from bot.features.gm.views.buttons import GM_MENU, Appoint, Deputies
from bot.features.gm.views.tools import GmRoutes, proclaim, stale, table_players
from bot.handlers.visit import Visit, meet, replied_user
from bot.render.paging import paged
from bot.render.screen import Screen
from engine.refusal import Refusal

routes = GmRoutes()


def _admins(visit: Visit) -> frozenset[int]:
    """Refuses anyone who is not among them."""
    if visit.table.private:
        raise stale()
    if visit.player.id not in (admins := visit.admins()):
        raise Refusal("refused-not-admin", then="gm")
    return admins


@routes.press(Deputies)
async def deputies(visit: Visit, target: Deputies) -> None:
    admins, gms = _admins(visit), visit.table.settings.gms
    buttons = [
        visit.offer(f"{'🎩' if player in gms else '▫️'} {name}", Appoint(player, player not in gms))
        for player, name in (await table_players(visit)).items()
        if player in gms or player not in admins
    ]
    keyboard = paged(buttons, target.page, lambda label, page: visit.offer(label, Deputies(page)))
    await visit.show(Screen(visit.t("gm-deputies-about"), [*keyboard, [visit.back(GM_MENU)]]))


@routes.press(Appoint)
async def appoint(visit: Visit, target: Appoint) -> None:
    _admins(visit)
    if target.player not in await table_players(visit):
        raise stale()
    await _set(visit, target.player, target.appointed)


async def appoint_replied(visit: Visit) -> None:
    """For someone with no character, whom no button lists."""
    _admins(visit)
    if (user := replied_user(visit.message)) is None:
        raise Refusal("refused-appoint-whom", then="gm")
    await _set(visit, (await meet(user)).id, True)


async def _set(visit: Visit, player: int, appointed: bool) -> None:
    if (player in visit.table.settings.gms) == appointed:
        raise Refusal("refused-gm-same", then="gm")
    await visit.table.set_appointed(visit.work.now, player, appointed)
    await proclaim(visit, Deed(what="appoint" if appointed else "dismiss"), subject=player)

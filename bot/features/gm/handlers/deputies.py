"""Appointing GMs, which only the chat's admins do."""

from bot.campaign.permissions import admin
from bot.features.gm.actions import table as actions
from bot.features.gm.views.buttons import GM_MENU, Appoint, Deputies
from bot.features.gm.views.tools import GmRoutes, announce, stale, table_players
from bot.handlers.visit import Visit, meet, replied_user
from bot.render.paging import paged
from bot.render.screen import Screen
from engine.refusal import Refusal

routes = GmRoutes()


@routes.press(Deputies)
async def deputies(visit: Visit, target: Deputies) -> None:
    await admin(visit)
    admins, gms = visit.admins(), visit.table.settings.gms
    buttons = [
        visit.offer(f"{'🎩' if player in gms else '▫️'} {name}", Appoint(player, player not in gms))
        for player, name in (await table_players(visit)).items()
        if player in gms or player not in admins
    ]
    keyboard = paged(buttons, target.page, lambda label, page: visit.offer(label, Deputies(page)))
    await visit.show(Screen(visit.t("gm-deputies-about"), [*keyboard, [visit.back(GM_MENU)]]))


@routes.press(Appoint)
async def appoint(visit: Visit, target: Appoint) -> None:
    if target.player not in await table_players(visit):
        raise stale()
    await announce(visit, await actions.set_appointed(visit, target.player, target.appointed))


async def appoint_replied(visit: Visit) -> None:
    """For someone with no character, whom no button lists."""
    if (user := replied_user(visit.message)) is None:
        raise Refusal("refused-appoint-whom", then="gm")
    await announce(visit, await actions.set_appointed(visit, (await meet(user)).id, True))

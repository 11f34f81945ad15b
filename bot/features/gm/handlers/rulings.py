"""What waits for the GM's word: new characters, and those who fell while their players were away."""

from bot.campaign.character import Character
from bot.campaign.scenes.fates import open_fates
from bot.features.gm.actions import characters as actions
from bot.features.gm.views.buttons import (
    GM_MENU,
    Approve,
    DecideFate,
    Decline,
    Fates,
    Newcomers,
    OpenNewcomer,
    OpenStats,
)
from bot.features.gm.views.tools import GmRoutes, announce, player_name, stale, table_character
from bot.handlers.visit import Visit
from bot.render.face import faces
from bot.render.paging import paged
from bot.render.screen import Screen, bold, lines

routes = GmRoutes()


@routes.press(Newcomers)
async def newcomers(visit: Visit, target: Newcomers) -> None:
    waiting = await Character.where(table_id=visit.table.id, approved=False)
    if len(waiting) == 1:
        return await _show_newcomer(visit, waiting[0])
    buttons = [visit.offer(each.name, OpenNewcomer(each.id)) for each in waiting]
    keyboard = paged(buttons, target.page, lambda label, page: visit.offer(label, Newcomers(page)))
    text = visit.t("gm-newcomers-about" if waiting else "gm-nobody-waits")
    return await visit.show(Screen(text, [*keyboard, [visit.back(GM_MENU)]]))


async def _newcomer(visit: Visit, target: OpenNewcomer) -> Character:
    character = await table_character(visit, target.character)
    if character.approved:
        raise stale()
    return character


@routes.press(OpenNewcomer)
async def open_newcomer(visit: Visit, target: OpenNewcomer) -> None:
    await _show_newcomer(visit, await _newcomer(visit, target))


async def _show_newcomer(visit: Visit, character: Character) -> None:
    t = visit.t
    player = (
        t("gm-seat-player", player=await player_name(character.owner))
        if character.owner and not character.row.owner_left
        else None
    )
    sheet = faces()[character.system].sheet_of(
        t, character.sheet, visit.table.rules(character.system), character.gender
    )
    keyboard = [
        [visit.offer(t.plain("gm-approve"), Approve(character.id))],
        [visit.offer(t.plain("gm-decline"), Decline(character.id))],
        [visit.offer(t.plain("gm-edit"), OpenStats(str(character.id), 0)), visit.back(GM_MENU)],
    ]
    await visit.show(Screen(lines(bold(character.name), player, sheet), keyboard))


@routes.press(Approve)
async def approve(visit: Visit, target: Approve) -> None:
    await announce(visit, await actions.approve(visit, await _newcomer(visit, target)))


@routes.press(Decline)
async def decline(visit: Visit, target: Decline) -> None:
    await announce(visit, await actions.decline(visit, await _newcomer(visit, target)))


@routes.press(Fates)
async def fates(visit: Visit, target: Fates) -> None:
    """One at a time, the oldest first."""
    t, waiting = visit.t, await open_fates(visit.work, visit.table)
    if not waiting:
        return await visit.show(Screen(t("gm-nobody-waits"), [[visit.back(GM_MENU)]]))
    place = target.page % len(waiting)
    fate = waiting[place]
    keyboard = [
        [
            visit.offer(t.plain(label), DecideFate(fate.scene_id, fate.character.id, dies))
            for label, dies in (("gm-fate-lives", False), ("gm-fate-dies", True))
        ],
        [*([visit.offer(t.plain("gm-fate-next"), Fates(place + 1))] if waiting[1:] else []), visit.back(GM_MENU)],
    ]
    return await visit.show(Screen(t("gm-fate-ask", **fate.character.who), keyboard))


@routes.press(DecideFate)
async def decide_fate(visit: Visit, target: DecideFate) -> None:
    waiting = {(each.scene_id, each.character.id): each for each in await open_fates(visit.work, visit.table)}
    if not (fate := waiting.get((target.scene, target.character))):
        raise stale()
    await announce(visit, await actions.decide_fate(visit, fate, target.dies), befell=fate.character)

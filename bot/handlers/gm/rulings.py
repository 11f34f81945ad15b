"""What waits for the GM's word: new characters, and those who fell while their players were away."""

from bot.handlers.gm.desk import GmRoutes, announce, player_mention, stale, table_character, table_scene
from bot.handlers.gm.patient import Patient
from bot.handlers.visit import Visit
from bot.play.character import Character
from bot.play.fates import open_fates
from bot.render.address import Address
from bot.render.face import faces
from bot.render.paging import paged
from bot.render.screen import Screen, bold, lines, visible

routes = GmRoutes()


@routes.button("gm-newcomers")
async def newcomers(visit: Visit, target: Address) -> None:
    waiting = await Character.where(table_id=visit.table.id, approved=False)
    if len(waiting) == 1:
        return await _show_newcomer(visit, waiting[0])
    buttons = [visit.button(each.name, "gm-newcomer", each.id) for each in waiting]
    keyboard = paged(buttons, target.number(0), lambda label, page: visit.button(label, "gm-newcomers", page))
    text = visit.t("gm-newcomers-about" if waiting else "gm-nobody-waits")
    return await visit.show(Screen(text, [*keyboard, [visit.back("go", "gm")]]))


async def _newcomer(visit: Visit, target: Address) -> Character:
    character = await table_character(visit, target.row_id(0))
    if character.row.approved:
        raise stale()
    return character


@routes.button("gm-newcomer")
async def open_newcomer(visit: Visit, target: Address) -> None:
    await _show_newcomer(visit, await _newcomer(visit, target))


async def _show_newcomer(visit: Visit, character: Character) -> None:
    t, row = visit.t, character.row
    player = t("gm-seat-player", player=visible(await player_mention(row.owner))) if row.owner else None
    sheet = faces()[row.system].sheet(t, character.sheet, visit.table.rules(row.system))
    keyboard = [
        [visit.button(t.plain("gm-approve"), "gm-approve", row.id)],
        [visit.button(t.plain("gm-decline"), "gm-decline", row.id)],
        [visit.button(t.plain("gm-edit"), "gm-stats", row.id, 0), visit.back("go", "gm")],
    ]
    await visit.show(Screen(lines(bold(character.name), player, sheet), keyboard))


@routes.button("gm-approve")
async def approve(visit: Visit, target: Address) -> None:
    character = await _newcomer(visit, target)
    await character.write(approved=True)
    player = await player_mention(character.row.owner) if character.row.owner else "—"
    await announce(visit, visit.t("gm-did-approve", player=player, **character.who))


@routes.button("gm-decline")
async def decline(visit: Visit, target: Address) -> None:
    character = await _newcomer(visit, target)
    await character.row.delete()
    player = await player_mention(character.row.owner) if character.row.owner else "—"
    await announce(visit, visit.t("gm-did-decline", player=player, **character.who))


@routes.button("gm-fates")
async def fates(visit: Visit, target: Address) -> None:
    """One at a time, the oldest first."""
    t, waiting = visit.t, await open_fates(visit.work, visit.table)
    if not waiting:
        return await visit.show(Screen(t("gm-nobody-waits"), [[visit.back("go", "gm")]]))
    place = target.number(0) % len(waiting)
    fate = waiting[place]
    keyboard = [
        [
            visit.button(t.plain(label), "gm-fate", fate.scene_id, fate.character.id, dies)
            for label, dies in (("gm-fate-lives", 0), ("gm-fate-dies", 1))
        ],
        [
            *([visit.button(t.plain("gm-fate-next"), "gm-fates", place + 1)] if waiting[1:] else []),
            visit.back("go", "gm"),
        ],
    ]
    return await visit.show(Screen(t("gm-fate-ask", **fate.character.who), keyboard))


@routes.button("gm-fate")
async def decide_fate(visit: Visit, target: Address) -> None:
    waiting = {(each.scene_id, each.character.id): each for each in await open_fates(visit.work, visit.table)}
    if not (fate := waiting.get((target.row_id(0), target.row_id(1)))):
        raise stale()
    dies = bool(target.number(2))
    await announce(visit, fate.verdict(visit.t, dies), await table_scene(visit, fate.scene_id))
    if dies:
        patient = await Patient.named(visit, str(fate.character.id))
        acts = {act.name: act for act in patient.stats.acts(patient.sheet, patient.rules)}
        await patient.write(visit, acts["kill"].done({}, visit.work.dice))

"""The table's characters, and one sheet with all that the GM can do to it."""

from bot.campaign.character import Character, list_characters
from bot.campaign.names import name_key
from bot.features.characters.views.sheet import years
from bot.features.gm.handlers.edited import EditedSheet
from bot.features.gm.views.buttons import GM_MENU, ChangeSheet, Characters, OpenSeat, OpenSheet, OpenStats
from bot.features.gm.views.tools import GmRoutes
from bot.handlers.visit import Visit
from bot.render.face import faces
from bot.render.paging import PAGE, clipped, on_page, page_turns, paged
from bot.render.screen import Button, Screen, bold, flowed, lines
from bot.render.stats import stat_label, value_label
from engine.stats import Several

routes = GmRoutes()


@routes.press(Characters)
async def characters(visit: Visit, target: Characters) -> None:
    found = sorted(await Character.of_table(visit.table), key=lambda each: name_key(each.name))
    listed = on_page(found, target.page)
    keyboard = [
        *flowed(visit.offer(f"{_mark(each)}{each.name}", OpenSheet(str(each.id))) for each in listed),
        page_turns(len(found), target.page, lambda label, page: visit.offer(label, Characters(page))),
    ]
    text = visit.t("gm-characters-about" if found else "gm-characters-none")
    await visit.show(Screen(text, [*keyboard, [visit.back(GM_MENU)]]))


def _mark(character: Character) -> str:
    return "🪦 " if character.sheet.dead else "▶️ " if character.scene_id else "🩸 " if character.sheet.hurt else ""


@routes.press(OpenSheet)
async def open_sheet(visit: Visit, target: OpenSheet) -> None:
    await show_sheet(visit, await EditedSheet.named(visit, target.edited))


async def show_sheet(visit: Visit, edited: EditedSheet) -> None:
    t = visit.t
    acts = edited.stats.acts(edited.sheet, edited.rules)
    back = (
        OpenSeat(edited.live.id, edited.seat) if edited.live and "." in edited.key else await _its_page(visit, edited)
    )
    keyboard = [
        *flowed(change_button(visit, t.plain(f"act-{act.name}"), edited, act.name) for act in acts),
        [
            visit.offer(t.plain("gm-edit"), OpenStats(edited.key, 0)),
            visit.back(back),
        ],
    ]
    age = years(t, visit.table, edited.source) if isinstance(edited.source, Character) else None
    head = lines(bold(edited.name), age, t("gm-sheet-dead") if edited.sheet.dead else None)
    sheet = faces()[edited.system].sheet_of(t, edited.sheet, edited.rules, edited.gender)
    await visit.show(Screen(lines(head, t("me-busy") if edited.live else None, sheet), keyboard))


async def _its_page(visit: Visit, edited: EditedSheet) -> Characters:
    keys = [str(each.id) for each in await list_characters(visit.table, None)]
    return Characters(keys.index(edited.key) // PAGE if edited.key in keys else 0)


@routes.press(OpenStats)
async def open_stats(visit: Visit, target: OpenStats) -> None:
    await show_stats(visit, await EditedSheet.named(visit, target.edited), target.page)


async def show_stats(visit: Visit, edited: EditedSheet, page: int) -> None:
    t, values, buttons = visit.t, edited.stats.values(edited.sheet), []
    for place, stat in enumerate(edited.stats.listed(edited.rules)):
        label = stat_label(t, edited.system, stat)
        if not isinstance(stat, Several):
            label = f"{label} · {value_label(t, stat, values[stat.key], edited.gender) or '—'}"
        buttons.append(change_button(visit, clipped(label), edited, str(place)))
    keyboard = paged(buttons, page, lambda label, to: visit.offer(label, OpenStats(edited.key, to)))
    await visit.show(Screen(t("gm-stats-about", name=edited.name), [*keyboard, [visit.back(OpenSheet(edited.key))]]))


def change_button(visit: Visit, label: str, edited: EditedSheet, what: str, *answers: str, page: int = 0) -> Button:
    return visit.offer(label, ChangeSheet(edited.key, edited.stamp, what, page, answers))

"""The table's characters, and one sheet with all that the GM can do to it."""

from bot.campaign.character import Character, census
from bot.campaign.names import name_key
from bot.features.gm.handlers.edited import Patient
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
    await show_sheet(visit, await Patient.named(visit, target.patient))


async def show_sheet(visit: Visit, patient: Patient) -> None:
    t = visit.t
    acts = patient.stats.acts(patient.sheet, patient.rules)
    back = (
        OpenSeat(patient.live.id, patient.seat)
        if patient.live and "." in patient.key
        else await _its_page(visit, patient)
    )
    keyboard = [
        *flowed(change_button(visit, t.plain(f"act-{act.name}"), patient, act.name) for act in acts),
        [
            visit.offer(t.plain("gm-edit"), OpenStats(patient.key, 0)),
            visit.back(back),
        ],
    ]
    head = lines(bold(patient.name), t("gm-sheet-dead") if patient.sheet.dead else None)
    sheet = faces()[patient.system].sheet_of(t, patient.sheet, patient.rules, patient.gender)
    await visit.show(Screen(lines(head, t("me-busy") if patient.live else None, sheet), keyboard))


async def _its_page(visit: Visit, patient: Patient) -> Characters:
    keys = [str(each.id) for each in await census(visit.table)]
    return Characters(keys.index(patient.key) // PAGE if patient.key in keys else 0)


@routes.press(OpenStats)
async def open_stats(visit: Visit, target: OpenStats) -> None:
    await show_stats(visit, await Patient.named(visit, target.patient), target.page)


async def show_stats(visit: Visit, patient: Patient, page: int) -> None:
    t, values, buttons = visit.t, patient.stats.values(patient.sheet), []
    for place, stat in enumerate(patient.stats.listed(patient.rules)):
        label = stat_label(t, patient.system, stat)
        if not isinstance(stat, Several):
            label = f"{label} · {value_label(t, stat, values[stat.key], patient.gender) or '—'}"
        buttons.append(change_button(visit, clipped(label), patient, str(place)))
    keyboard = paged(buttons, page, lambda label, to: visit.offer(label, OpenStats(patient.key, to)))
    await visit.show(Screen(t("gm-stats-about", name=patient.name), [*keyboard, [visit.back(OpenSheet(patient.key))]]))


def change_button(visit: Visit, label: str, patient: Patient, what: str, *answers: str, page: int = 0) -> Button:
    return visit.offer(label, ChangeSheet(patient.key, patient.stamp, what, page, answers))

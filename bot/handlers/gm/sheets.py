"""The table's characters, and one sheet with all that the GM can do to it."""

from bot.handlers.gm.desk import GmRoutes
from bot.handlers.gm.patient import Patient
from bot.handlers.visit import Visit
from bot.play.character import Character
from bot.render.address import Address
from bot.render.face import faces
from bot.render.names import name_key
from bot.render.paging import clipped, paged
from bot.render.screen import Button, Screen, bold, flowed, lines
from bot.render.stats import stat_label, value_label
from engine.stats import Several

routes = GmRoutes()


@routes.button("gm-characters")
async def characters(visit: Visit, target: Address) -> None:
    found = sorted(await Character.where(table_id=visit.table.id), key=lambda each: name_key(each.row.name))
    buttons = [visit.button(f"{_mark(each)}{each.name}", "gm-sheet", each.id) for each in found]
    keyboard = paged(buttons, target.number(0), lambda label, page: visit.button(label, "gm-characters", page))
    text = visit.t("gm-characters-about" if found else "gm-characters-none")
    await visit.show(Screen(text, [*keyboard, [visit.back("go", "gm")]]))


def _mark(character: Character) -> str:
    return "🪦 " if character.sheet.dead else "▶️ " if character.row.scene_id else "🩸 " if character.sheet.hurt else ""


@routes.button("gm-sheet")
async def open_sheet(visit: Visit, target: Address) -> None:
    await show_sheet(visit, await Patient.named(visit, target.word(0)))


async def show_sheet(visit: Visit, patient: Patient) -> None:
    t = visit.t
    acts = patient.stats.acts(patient.sheet, patient.rules)
    scene, _, seat = patient.key.partition(".")
    keyboard = [
        *flowed(change_button(visit, t.plain(f"act-{act.name}"), patient, act.name) for act in acts),
        [
            visit.button(t.plain("gm-edit"), "gm-stats", patient.key, 0),
            visit.back("gm-seat", scene, seat) if seat else visit.back("gm-characters", 0),
        ],
    ]
    head = lines(bold(patient.name), t("gm-sheet-dead") if patient.sheet.dead else None)
    sheet = faces()[patient.system].sheet(t, patient.sheet, patient.rules)
    await visit.show(Screen(lines(head, t("me-busy") if patient.live else None, sheet), keyboard))


@routes.button("gm-stats")
async def open_stats(visit: Visit, target: Address) -> None:
    await show_stats(visit, await Patient.named(visit, target.word(0)), target.number(1))


async def show_stats(visit: Visit, patient: Patient, page: int) -> None:
    t, values, buttons = visit.t, patient.stats.values(patient.sheet), []
    for place, stat in enumerate(patient.stats.listed(patient.rules)):
        label = stat_label(t, patient.system, stat)
        if not isinstance(stat, Several):
            label = f"{label} · {value_label(t, stat, values[stat.key]) or '—'}"
        buttons.append(change_button(visit, clipped(label), patient, str(place)))
    keyboard = paged(buttons, page, lambda label, to: visit.button(label, "gm-stats", patient.key, to))
    await visit.show(Screen(t("gm-stats-about", name=patient.name), [*keyboard, [visit.back("gm-sheet", patient.key)]]))


def change_button(visit: Visit, label: str, patient: Patient, what: str, *answers: str, page: int = 0) -> Button:
    """`what` is an act's name, or a stat's place in the list."""
    return visit.button(label, "gm-do", patient.key, patient.stamp, what, page, *answers)

"""A table's settings and each system's. Anyone may look; only a GM changes them."""

from dataclasses import replace

from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.play.zones import zone_label
from bot.render.address import ANYONE, Address, address
from bot.render.figures import moment
from bot.render.screen import Button, Screen, bold, flowed, in_rows, lines, paragraphs
from engine.catalog import systems
from engine.refusal import Refusal
from engine.rules import Setting

routes = Routes()

_SETTINGS_A_SCREEN = 5
NIGHT, PACE = "night", "pace"
TABLE_SETTINGS = {
    NIGHT: (Setting("night_hour", tuple(range(24))), Setting("notify")),
    PACE: (
        Setting("deadline_hours", (1, 3, 6, 12, 24, 48, 72, 168)),
        Setting("quiet", ("off", "22-7", "23-8", "0-9", "1-10")),
        Setting("posts_first"),
        Setting("approval"),
        Setting("private_stakes"),
    ),
}


def shared_button(label: str, route: str, *arguments: int | str) -> Button:
    return Button(label, address(route, *arguments, owner=ANYONE))


def back_to_settings(visit: Visit) -> list[Button]:
    return [shared_button(visit.t.plain("back"), "go", "settings")]


def place_and_time(visit: Visit) -> list[list[Button]]:
    t, settings = visit.t, visit.table.settings
    return [
        [shared_button(t.plain("go-lang"), "go", "lang")],
        [shared_button(t.plain("settings-zone", zone=zone_label(settings.zone, t.language)), "zones")],
    ]


@routes.command("settings")
async def settings(visit: Visit, words: str) -> None:
    t, table = visit.t, visit.table
    pages = [NIGHT, *([] if table.private else [PACE])]
    keyboard = [
        *place_and_time(visit),
        [shared_button(t.plain(f"{page}-name"), "settings", page) for page in pages],
        *flowed(shared_button(t.plain(f"{name}-name"), "settings", name) for name in table.systems),
        [shared_button(t.plain("settings-systems"), "systems"), shared_button(t.plain("back"), "go", "start")],
    ]
    about = t("settings-about", night=moment(table.local(table.row.night_at)))
    await visit.show(Screen(lines(about, None if table.private else t("settings-gm-only")), keyboard))


@routes.button("settings")
async def show_page(visit: Visit, target: Address) -> None:
    """The screen of a page that holds the named setting, or else its first."""
    t, page = visit.t, target.word(0)
    screens = in_rows(_settings(page), _SETTINGS_A_SCREEN)
    number = next((n for n, screen in enumerate(screens) if any(each.name == target.word(1) for each in screen)), 0)
    about, keyboard = [], []
    for setting in screens[number]:
        name, value = t.plain(f"{page}-setting-{setting.name}"), _current(visit, page, setting)
        about.append(lines(bold(name), t(f"{page}-setting-{setting.name}-about")))
        label = f"{name}: {_label(visit, page, setting, value)}"
        if len(setting.values) == 2:
            other = int(value == setting.values[0])
            keyboard.append([shared_button(label, "set", page, setting.name, other)])
        else:
            keyboard.append([shared_button(label, "setting", page, setting.name)])
    if len(screens) > 1:
        following = screens[(number + 1) % len(screens)][0].name
        label = t.plain("settings-more", screen=number + 1, screens=len(screens))
        keyboard.append([shared_button(label, "settings", page, following)])
    tail = t("settings-running") if page in systems() else None
    text = paragraphs(bold(t.plain(f"{page}-name")), *about, tail)
    await visit.show(Screen(text, [*keyboard, back_to_settings(visit)]))


@routes.button("setting")
async def show_values(visit: Visit, target: Address) -> None:
    t, page, setting = visit.t, target.word(0), _setting(target)
    current = _current(visit, page, setting)
    buttons = [
        shared_button(_label(visit, page, setting, value), "set", page, setting.name, index)
        for index, value in enumerate(setting.values)
    ]
    marked = (
        replace(b, label=f"✓ {b.label}") if v == current else b for b, v in zip(buttons, setting.values, strict=True)
    )
    text = lines(bold(t.plain(f"{page}-setting-{setting.name}")), t(f"{page}-setting-{setting.name}-about"))
    await visit.show(Screen(text, [*flowed(marked), [shared_button(t.plain("back"), "settings", page, setting.name)]]))


@routes.button("set")
async def set_value(visit: Visit, target: Address) -> None:
    visit.ensure_gm()
    page, setting, index = target.word(0), _setting(target), target.number(2)
    if not 0 <= index < len(setting.values):
        raise Refusal("refused-old-button")
    change = {setting.name: setting.values[index]}
    if page in TABLE_SETTINGS:
        await visit.table.change_settings(visit.work.now, **change)
    else:
        await visit.table.change_rules(page, **change)
    await show_page(visit, target)


@routes.button("mute")
async def mute(visit: Visit, target: Address) -> None:
    visit.ensure_gm()
    await visit.table.change_settings(visit.work.now, notify=False)
    visit.toast(visit.reader.plain("night-muted"), alert=True)


def _settings(page: str) -> tuple[Setting, ...]:
    if page not in TABLE_SETTINGS and page not in systems():
        raise Refusal("refused-old-button")
    return TABLE_SETTINGS.get(page) or systems()[page].settings


def _setting(target: Address) -> Setting:
    for setting in _settings(target.word(0)):
        if setting.name == target.word(1):
            return setting
    raise Refusal("refused-old-button")


def _current(visit: Visit, page: str, setting: Setting) -> int | str:
    value: int | str = getattr(
        visit.table.settings if page in TABLE_SETTINGS else visit.table.rules(page), setting.name
    )
    return value


def _label(visit: Visit, page: str, setting: Setting, value: int | str) -> str:
    if visit.t.has(key := f"{page}-setting-{setting.name}-value"):
        return visit.t.plain(key, value=value)
    return visit.t.plain("setting-on" if value else "setting-off") if isinstance(value, bool) else str(value)

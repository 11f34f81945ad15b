"""What a chat sets first: language, time zone and systems."""

from bot.handlers.casting import system_named
from bot.handlers.routes import Routes
from bot.handlers.settings import back_to_settings, place_and_time, settings, shared_button
from bot.handlers.visit import Visit
from bot.play.zones import parse_zone, zone_label
from bot.render.address import Address
from bot.render.card import command_buttons
from bot.render.screen import Screen, flowed
from bot.render.texts import LANGUAGES, Texts
from engine.catalog import systems
from engine.refusal import Refusal

routes = Routes()


async def welcome(visit: Visit) -> None:
    t = visit.t
    keyboard = [*place_and_time(visit), [shared_button(t.plain("settings-systems"), "systems")]]
    await visit.say(Screen(t("welcome"), [*keyboard, *command_buttons(t, ["start"])]))


@routes.command("lang")
async def languages(visit: Visit, words: str) -> None:
    if words.lower() in LANGUAGES:
        return await _speak(visit, words.lower())
    buttons = [shared_button(Texts(language).plain("language-name"), "lang", language) for language in LANGUAGES]
    about = visit.t("language-ask" if visit.place.private else "language-ask-group")
    return await visit.show(Screen(about, [buttons, back_to_settings(visit)]))


@routes.button("lang")
async def set_language(visit: Visit, target: Address) -> None:
    if target.word(0) not in LANGUAGES:
        raise Refusal("refused-old-button")
    await _speak(visit, target.word(0))


async def _speak(visit: Visit, language: str) -> None:
    """Anyone sets their own language; a GM sets the chat's with it."""
    is_gm = visit.is_gm()
    await visit.player.set_language(language)
    for table in {await visit.work.table_at(visit.player.id), visit.table if is_gm else None}:
        if table:
            await table.change_settings(visit.work.now, language=language)
    if is_gm:
        await settings(visit, "")
    elif visit.pressed:
        visit.toast(visit.reader.plain("language-own"), alert=True)
    else:
        await visit.say(Screen(visit.reader("language-own")))


@routes.button("zones")
async def zones(visit: Visit, target: Address) -> None:
    t = visit.t
    offered = flowed(
        shared_button(zone_label(zone, t.language), "zone", zone) for zone in t.plain("zone-offered").split()
    )
    await visit.show(
        Screen(t("zone-ask"), [*offered, [shared_button(t.plain("zone-other"), "zone")], back_to_settings(visit)])
    )


@routes.button("zone")
async def pick_zone(visit: Visit, target: Address) -> None:
    visit.ensure_gm()
    if target.word(0):
        await take_zone(visit, target, target.word(0))
    else:
        await visit.ask(visit.t("zone-type"), "zone")


@routes.answer("zone")
async def take_zone(visit: Visit, target: Address, text: str) -> None:
    if not visit.is_gm():
        raise Refusal("refused-not-gm", then="settings")
    await visit.table.change_settings(visit.work.now, zone=parse_zone(text))
    await settings(visit, "")


@routes.button("systems")
async def choose_systems(visit: Visit, target: Address) -> None:
    t, table = visit.t, visit.table
    if target.word(0):
        visit.ensure_gm()
        off = set(table.settings.systems_off) - {name := system_named(target.word(0))}
        off |= set() if target.number(1) else {name}
        if off >= systems().keys():
            raise Refusal("refused-last-system")
        await table.change_settings(visit.work.now, systems_off=tuple(sorted(off)))
    keyboard = [
        [shared_button(f"{'✅' if on else '▫️'} {t.plain(f'{name}-name')}", "systems", name, int(not on))]
        for name, on in ((name, name in table.systems) for name in systems())
    ]
    await visit.show(Screen(t("settings-systems-about"), [*keyboard, back_to_settings(visit)]))

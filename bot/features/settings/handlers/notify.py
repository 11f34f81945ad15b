"""/notify: which notices a player gets in private, and when they come without a sound."""

from bot.campaign.player import NOTICES
from bot.campaign.zones import FIRST_ZONES
from bot.features.settings.actions import change_settings
from bot.features.settings.handlers.settings import QUIET_HOURS, OpenZones, for_anyone
from bot.features.settings.views.zones import zone_label
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.address import start_link
from bot.render.buttons import Go
from bot.render.payload import Payload
from bot.render.screen import Button, Screen, flowed, paragraphs
from engine.refusal import Refusal

routes = Routes()


class _Switch(Payload, route="notice"):
    notice: str
    on: bool


class _Quiet(Payload, route="quiet"):
    hours: str = ""
    """With none, it lists them."""


@routes.command("notify")
async def _menu(visit: Visit, words: str) -> None:
    t, notes = visit.t, visit.player.notes
    if not visit.place.private:
        link = Button(t.plain("notify-open"), start_link(visit.context.bot_username, "notify"), is_link=True)
        return await visit.show(Screen(paragraphs(t("notify-about"), t("notify-in-private")), [[link]]))
    keyboard = []
    for notice in NOTICES:
        off = notice in notes.notices_off
        keyboard.append([visit.offer(f"{'▫️' if off else '✅'} {t.plain(f'notify-{notice}')}", _Switch(notice, off))])
    keyboard += [[visit.offer(t.plain("notify-quiet", hours=_hours(visit, notes.quiet)), _Quiet())], [visit.back()]]
    return await visit.show(Screen(paragraphs(t("notify-about"), t("notify-otherwise")), keyboard))


@routes.press(_Switch)
async def _switch(visit: Visit, target: _Switch) -> None:
    if target.notice not in NOTICES:
        raise Refusal("refused-old-button")
    off = set(visit.player.notes.notices_off) - {target.notice} | (set() if target.on else {target.notice})
    await visit.player.note(notices_off=tuple(notice for notice in NOTICES if notice in off))
    await _menu(visit, "")


@routes.press(_Quiet)
async def _quiet(visit: Visit, target: _Quiet) -> None:
    t = visit.t
    if target.hours not in ("", *QUIET_HOURS):
        raise Refusal("refused-old-button")
    own_zone = await _zone_of(visit)
    if target.hours:
        if target.hours != "off" and own_zone != visit.table.settings.zone:
            await change_settings(visit, zone=own_zone)
        await visit.player.note(quiet=target.hours)
        return await _menu(visit, "")
    choices = flowed(visit.offer(_hours(visit, hours), _Quiet(hours)) for hours in QUIET_HOURS)
    zone = for_anyone(t.plain("settings-zone", zone=zone_label(own_zone, t.language)), OpenZones())
    return await visit.show(Screen(t("notify-quiet-about"), [*choices, [zone], [visit.back(Go("notify"))]]))


async def _zone_of(visit: Visit) -> str:
    """Until a player has set one, their group's is a better guess than their language's."""
    zone, notes = visit.table.settings.zone, visit.player.notes
    if not visit.place.private or notes.zone_chosen or zone not in FIRST_ZONES.values() or not notes.chats:
        return zone
    group = await visit.work.table_at(max(notes.chats, key=notes.chats.__getitem__))
    return group.settings.zone if group and group.settings.zone != "UTC" else zone


def _hours(visit: Visit, hours: str) -> str:
    return visit.t.plain("setting-off") if hours == "off" else "–".join(f"{hour}:00" for hour in hours.split("-"))

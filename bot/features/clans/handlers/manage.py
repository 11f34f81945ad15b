"""The GM's tools for clans: founding, naming, filling and disbanding them."""

from bot.campaign.character import Character, list_characters
from bot.campaign.clans import Clan
from bot.campaign.names import shown
from bot.features.clans import actions
from bot.features.clans.views.buttons import ManageClan, MarkPlace, NewClan
from bot.features.gm.views.tools import GmRoutes, announce, table_character
from bot.features.settings.views.labels import setting_label
from bot.handlers.visit import Visit
from bot.render.buttons import MoveCharacter, OpenClan, ViewCharacter
from bot.render.paging import paged
from bot.render.screen import Button, Keyboard, Screen, flowed, lines
from engine.catalog import systems
from engine.refusal import Refusal
from engine.rules import NAME_LIMIT, Setting

routes = GmRoutes()


@routes.press(NewClan)
async def _ask_name(visit: Visit, target: NewClan) -> None:
    if visit.table.private:
        raise Refusal("refused-groups-only")
    await visit.ask_for(visit.t("clan-ask-name", most=NAME_LIMIT), NewClan())


@routes.reply(NewClan)
async def _found(visit: Visit, target: NewClan, text: str) -> None:
    clan, done = await actions.found(visit, text)
    await announce(visit, done, last=False)
    await _show(visit, clan)


@routes.reply(ManageClan)
async def _rename(visit: Visit, target: ManageClan, text: str) -> None:
    clan = await _named(visit, target.clan)
    await actions.rename(visit, clan, text)
    await _show(visit, clan)


@routes.press(ManageClan)
async def _manage(visit: Visit, target: ManageClan) -> None:
    t, clan, change = visit.t, await _named(visit, target.clan), target.change
    back, settings = [visit.back(ManageClan(clan.id))], _settings(visit)
    if change == "name":
        return await visit.ask_for(t("clan-ask-name", most=NAME_LIMIT), ManageClan(clan.id))
    if change in ("pick", "take"):
        return await _pick(visit, clan, target)
    if change == "disband":
        sure = ManageClan(clan.id, "disbanded").button(t.plain("clan-disband"), visit.player.id, "danger")
        return await visit.show(Screen(t("clan-disband-ask", clan=clan.name), [[sure], back]))
    if change == "disbanded":
        return await announce(visit, await actions.disband(visit, clan))
    if change in settings:
        system, setting = settings[change]
        labels = [setting_label(t, system, setting.name, value) for value in setting.values]
        values = flowed(
            visit.offer(label, ManageClan(clan.id, f"={change}", index)) for index, label in enumerate(labels)
        )
        return await visit.show(Screen(t(f"{system}-setting-{setting.name}-about"), [*values, back]))
    if found := settings.get(change.removeprefix("=")):
        system, setting = found
        await actions.set_rule(visit, clan, system, setting.name, setting.values[target.value % len(setting.values)])
    if change == "all":
        await actions.take_in(visit, clan, None)
    return await _show(visit, clan)


@routes.press(MoveCharacter)
async def _move(visit: Visit, target: MoveCharacter) -> None:
    t, character = visit.t, await table_character(visit, target.character)
    if target.clan < 0:
        names = {clan.id: clan.name for clan in await Clan.of_table(visit.table)} | {0: t.plain("clan-none")}
        others = (each for each in names if each != (character.clan_id or 0))
        keyboard = flowed(visit.offer(names[each], MoveCharacter(character.id, each)) for each in others)
        back = [visit.back(ViewCharacter(character.id))]
        return await visit.show(Screen(t("clan-move-which", name=character.name), [*keyboard, back]))
    clan = await _named(visit, target.clan) if target.clan else None
    return await announce(visit, await actions.move(visit, character, clan))


async def _named(visit: Visit, clan_id: int) -> Clan:
    if (clan := await Clan.at(visit.table, clan_id if clan_id < 2**31 else 0)) is None:
        raise Refusal("refused-clan-gone", then="clan")
    return clan


def _settings(visit: Visit) -> dict[str, tuple[str, Setting]]:
    """Those that a clan sets for itself, by name."""
    played = (systems()[name] for name in visit.table.systems)
    return {
        each.name: (system.name, each)
        for system in played
        for each in system.settings
        if each.name in system.clan_settings
    }


async def _pick(visit: Visit, clan: Clan, target: ManageClan) -> None:
    """Those with no clan, a press each."""
    if target.change == "take" and (character := await Character.at(visit.table, target.value)):
        await actions.take_in(visit, clan, character)
    free = [each for each in await list_characters(visit.table) if not each.clan_id]
    buttons = [visit.offer(shown(each.name), ManageClan(clan.id, "take", each.id)) for each in free]
    page = target.value if target.change == "pick" else 0
    keyboard = paged(buttons, page, lambda label, to: visit.offer(label, ManageClan(clan.id, "pick", to)))
    text = visit.t("clan-pick-about", clan=clan.name, count=len(free))
    await visit.show(Screen(text, [*keyboard, [visit.back(ManageClan(clan.id))]]))


async def _show(visit: Visit, clan: Clan) -> None:
    t, everyone = visit.t, await list_characters(visit.table)
    clanless = sum(not each.clan_id for each in everyone)

    def tool(label: str, change: str) -> Button:
        return visit.offer(label, ManageClan(clan.id, change))

    keyboard: Keyboard = []
    if clanless:
        keyboard += [[tool(t.plain("clan-take-all", count=clanless), "all")], [tool(t.plain("clan-pick"), "pick")]]
    if clan.camp_place != visit.place:
        keyboard.append([visit.offer(t.plain("place-camp-here"), MarkPlace(f"camp.{clan.id}"))])
    for name, (system, _) in _settings(visit).items():
        value = setting_label(t, system, name, getattr(clan.rules(system), name))
        keyboard.append([tool(f"{t.plain(f'{system}-setting-{name}')}: {value}", name)])
    keyboard += [
        [tool(t.plain("me-rename"), "name"), tool(t.plain("clan-disband"), "disband")],
        [visit.back(OpenClan(clan.id))],
    ]
    camp = "none" if clan.camp_place is None else "here" if clan.camp_place == visit.place else "elsewhere"
    size = sum(each.clan_id == clan.id for each in everyone)
    await visit.show(
        Screen(lines(t("clan-title", clan=clan.name), t("clan-size", count=size), t("clan-camp", camp=camp)), keyboard)
    )

"""The GM's menu, and calling a night."""

from bot.handlers.gm.deputies import appoint_replied
from bot.handlers.gm.desk import GmRoutes, announce, stale
from bot.handlers.routes import all_routes
from bot.handlers.visit import Visit
from bot.play.acts import act_count
from bot.play.fates import open_fates
from bot.play.night import pass_nights
from bot.render.address import Address
from bot.render.card import command_buttons
from bot.render.night import digest
from bot.render.screen import Screen, flowed, lines
from bot.storage.models import CharacterRow, SceneRow

routes = GmRoutes()

_COMMANDS = ("undo", "log", "settings", "import", "export")


@routes.command("gm")
async def menu(visit: Visit, words: str) -> None:
    if words == "+" and not visit.table.private:
        return await appoint_replied(visit)
    t, table = visit.t, visit.table
    characters = CharacterRow.filter(table_id=table.id)
    scenes = await SceneRow.filter(table_id=table.id, over=False).count()
    waiting = {
        "gm-newcomers": await characters.filter(approved=False).count(),
        "gm-fates": len(await open_fates(visit.work, table)),
    }
    tools = [
        visit.button(t.plain("gm-characters"), "gm-characters", 0),
        *([visit.button(t.plain("gm-scenes"), "gm-scenes", 0)] if scenes else []),
        visit.button(t.plain("gm-night"), "gm-night"),
        *([] if table.private else [visit.button(t.plain("gm-deputies"), "gm-deputies", 0)]),
    ]
    commands = [command for command in _COMMANDS if command in all_routes().commands]
    keyboard = [
        *([visit.button(t.plain(route, count=count), route, 0)] for route, count in waiting.items() if count),
        *flowed(tools),
        *command_buttons(t, commands, visit.player.id),
        [visit.back()],
    ]
    about = t("gm-menu", characters=await characters.count(), scenes=scenes)
    return await visit.show(Screen(lines(about, None if table.private else t("gm-menu-open")), keyboard))


@routes.button("gm-night")
async def ask_night(visit: Visit, target: Address) -> None:
    confirm = visit.button(visit.t.plain("gm-night-yes"), "gm-dawn", await act_count(visit.table))
    await visit.show(Screen(visit.t("gm-night-ask"), [[confirm, visit.back("go", "gm")]]))


@routes.button("gm-dawn")
async def call_night(visit: Visit, target: Address) -> None:
    if target.number(0) != await act_count(visit.table):
        raise stale()
    await announce(visit, visit.t("gm-did-night"))
    news = await pass_nights(visit.work, visit.table, [visit.work.now])
    if news:
        await visit.say(Screen(digest(visit.t, news).text))
    else:
        visit.toast(visit.reader.plain("gm-night-quiet"))

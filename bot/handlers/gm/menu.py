"""The GM's menu, and calling a night."""

from tortoise.expressions import F

from bot.handlers.gm.deputies import appoint_replied
from bot.handlers.gm.desk import GmRoutes, announce, stale
from bot.handlers.visit import Visit
from bot.play.acts import act_count
from bot.play.calendar import DAY
from bot.play.fates import open_fates
from bot.play.live_scene import LiveScene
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
    unowned = await characters.filter(owner=None).exists()
    keyboard = [
        *([visit.button(t.plain(route, count=count), route, 0)] for route, count in waiting.items() if count),
        *flowed(tools),
        *command_buttons(t, [*_COMMANDS, *(["claim"] if unowned else [])], visit.player.id),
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
    await _age_wounds(visit)
    news = await pass_nights(visit.work, visit.table, [visit.work.now])
    if news:
        await visit.say(Screen(digest(visit.t, news).text))
    else:
        visit.toast(visit.reader.plain("gm-night-quiet"))


async def _age_wounds(visit: Visit) -> None:
    """A day passes in the story, though none has on the clock, so no wound is too fresh to heal."""
    await CharacterRow.filter(table_id=visit.table.id, hurt_at__isnull=False).update(hurt_at=F("hurt_at") - DAY)
    for live in await LiveScene.running(visit.work, table_id=visit.table.id):
        live.card = live.card.but(hurt_at={seat: at - DAY for seat, at in live.card.hurt_at.items()})
        await live.save()

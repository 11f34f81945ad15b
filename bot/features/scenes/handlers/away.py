"""A player who cannot come for a while."""

from bot.campaign.calendar import DAY
from bot.features.scenes.actions.seating import set_absence
from bot.features.scenes.handlers.turn import scenes_of
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.buttons import Go
from bot.render.figures import moment
from bot.render.payload import Payload
from bot.render.screen import Screen, paragraphs
from engine.refusal import Refusal

routes = Routes()

DAYS = (1, 3, 7)


class _Absence(Payload, route="away"):
    how: str
    days: int


@routes.command("away")
async def away(visit: Visit, words: str) -> None:
    t, player, scenes = visit.t, visit.player.id, await scenes_of(visit)
    leave = [visit.offer(t.plain("go-leave"), Go("leave"))]
    if not scenes:
        return await visit.show(Screen(paragraphs(t("away-about"), t("away-no-scenes")), [leave, [visit.back()]]))
    controllers = (live.scene.controller(seat) for live in scenes for seat in live.scene.seats_of(player))
    status = t("away-playing-on") if any(controller.away for controller in controllers) else None
    if (until := max(live.card.back_at.get(player, 0) for live in scenes)) > visit.work.now:
        status = t("away-waiting", until=moment(visit.table.local(until)))
    keyboard = [
        [visit.offer(t.plain("away-days", days=days), _Absence("wait", days)) for days in DAYS],
        [visit.offer(t.plain("away-play-on"), _Absence("on", 0))],
        leave,
        [*([visit.offer(t.plain("away-back"), _Absence("back", 0))] if status else []), visit.back()],
    ]
    return await visit.show(Screen(paragraphs(t("away-about"), status), keyboard))


@routes.press(_Absence)
async def set_away(visit: Visit, target: _Absence) -> None:
    if target.days not in (0, *DAYS):
        raise Refusal("refused-old-button")
    until = visit.work.now + target.days * DAY if target.days else None
    for live in await scenes_of(visit):
        await set_absence(live, visit.player.id, until, plays_on=target.how == "on")
    await away(visit, "")

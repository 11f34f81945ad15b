"""A player who cannot come for a while."""

from bot.handlers.routes import Routes
from bot.handlers.turn import scenes_of
from bot.handlers.visit import Visit
from bot.play.calendar import DAY
from bot.render.address import Address
from bot.render.figures import moment
from bot.render.screen import Screen, paragraphs
from engine.advance import Handover
from engine.refusal import Refusal

routes = Routes()

DAYS = (1, 3, 7)


@routes.command("away")
async def away(visit: Visit, words: str) -> None:
    t, player, scenes = visit.t, visit.player.id, await scenes_of(visit)
    if not scenes:
        return await visit.show(Screen(paragraphs(t("away-about"), t("away-no-scenes")), [[visit.back()]]))
    holders = (live.scene.holder(seat) for live in scenes for seat in live.scene.seats_of(player))
    status = t("away-playing-on") if any(holder.away for holder in holders) else None
    if (until := max(live.card.back_at.get(player, 0) for live in scenes)) > visit.work.now:
        status = t("away-waiting", until=moment(visit.table.local(until)))
    keyboard = [
        [visit.button(t.plain("away-days", days=days), "away", "wait", days) for days in DAYS],
        [visit.button(t.plain("away-play-on"), "away", "on", 0)],
        [*([visit.button(t.plain("away-back"), "away", "back", 0)] if status else []), visit.back()],
    ]
    return await visit.show(Screen(paragraphs(t("away-about"), status), keyboard))


@routes.button("away")
async def set_away(visit: Visit, target: Address) -> None:
    days, plays_on, player = target.number(1), target.word(0) == "on", visit.player.id
    if days not in (0, *DAYS):
        raise Refusal("refused-old-button")
    for live in await scenes_of(visit):
        live.wait_for(player, visit.work.now + days * DAY if days else None)
        for seat in live.scene.seats_of(player):
            if not live.scene.over:
                await live.play(Handover(seat, {"away": plays_on, "misses": 0}))
    await away(visit, "")

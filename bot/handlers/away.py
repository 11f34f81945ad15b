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
    t, notes = visit.t, visit.player.notes
    status = t("away-playing-on") if notes.plays_on else None
    if notes.away_until > visit.work.now:
        status = t("away-waiting", until=moment(visit.table.local(notes.away_until)))
    keyboard = [
        [visit.button(t.plain("away-days", days=days), "away", "wait", days) for days in DAYS],
        [visit.button(t.plain("away-play-on"), "away", "on", 0)],
        [*([visit.button(t.plain("away-back"), "away", "back", 0)] if status else []), visit.back()],
    ]
    await visit.show(Screen(paragraphs(t("away-about"), status), keyboard))


@routes.button("away")
async def set_away(visit: Visit, target: Address) -> None:
    days, plays_on, player = target.number(1), target.word(0) == "on", visit.player.id
    if days not in (0, *DAYS):
        raise Refusal("refused-old-button")
    until = visit.work.now + days * DAY if days else 0
    await visit.player.note(away_until=until, plays_on=plays_on)
    for live in await scenes_of(visit):
        seats = live.scene.seats_of(player)
        changed = live.card.back_at.get(player, 0) != until
        live.card = live.card.but(back_at=live.card.back_at | {player: until})
        if changed and set(seats) & set(live.scene.awaited):
            live.restart_timer()
        for seat in seats:
            if not live.scene.over:
                await live.play(Handover(seat, {"away": plays_on}))
    await away(visit, "")

"""A table's night: recovery, daily limits, the camp, and the morning's digest."""

from collections.abc import Sequence

import orjson
from markupsafe import Markup

from bot.play.calendar import HOUR
from bot.play.character import Character
from bot.play.live_scene import LiveScene
from bot.play.outbox import Place
from bot.play.recovery import recovery_line, slept
from bot.play.table import Table
from bot.play.work import Work
from bot.render.face import faces
from bot.render.night import digest
from engine.catalog import systems
from engine.intervention import Halt

IDLE_AFTER = 3 * HOUR


async def pass_due_nights(work: Work, table_id: int) -> None:
    """Each night is claimed by moving the table's day on, in the transaction of its effect."""
    table = await work.table(table_id)
    nights = []
    while table.row.night_at <= work.now:
        nights.append(table.row.night_at)
        await table.begin_next_day()
    if not nights:
        return
    news = [*await pass_nights(work, table, nights), *await _age_camps(table)]
    if news and table.settings.notify:
        await work.outbox.send(Place(table.row.chat_id), digest(table.texts, news), background=True)


async def pass_nights(work: Work, table: Table, nights: Sequence[int]) -> list[Markup]:
    """Applies nights that fell at those times. Returns what came back to whom."""
    for live in await LiveScene.running(work, table_id=table.id):
        idle = live.solo and not live.card.paused and work.now - live.row.moved_at >= IDLE_AFTER
        await (live.play(Halt(reason="idle")) if idle else live.play_dawn())
    characters = await Character.of_table(table)
    for busy in (each for each in characters if each.row.scene_id is not None):
        await busy.write(missed_nights=orjson.dumps([*busy.missed_nights, *nights]).decode())
    news = []
    for system in systems():
        sleepers = [each for each in characters if each.row.system == system and each.row.scene_id is None]
        rested = slept(table, sleepers, nights, work.dice)
        for character in sleepers:
            if (sheet := rested[character.id].new_day()) != character.sheet:
                news.append(recovery_line(table.texts, character, sheet))
                await character.set_sheet(sheet, work.now)
    return [line for line in news if line]


async def _age_camps(table: Table) -> list[Markup]:
    news = []
    for name, system in systems().items():
        night = system.camp_night(table.camp(name), table.today, table.rules(name))
        await table.set_camp(name, night.camp)
        news += [faces()[name].camp_news(table.texts, event) for event in night.events]
    return [line for line in news if line]

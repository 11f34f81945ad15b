"""A table's night: recovery, daily limits and the camp."""

from collections.abc import Sequence

import orjson
from tortoise.expressions import F

from bot.campaign import chronicle
from bot.campaign.calendar import DAY, HOUR
from bot.campaign.character import Character
from bot.campaign.clans import stores_owners
from bot.campaign.events import Morning, WeekBegan
from bot.campaign.scenes.live_scene import LiveScene
from bot.campaign.scenes.participants import held_characters
from bot.campaign.scenes.recovery import slept, wake_all
from bot.campaign.stores import StoresOwner
from bot.campaign.story import Recovery
from bot.campaign.table import Table
from bot.campaign.unit_of_work import UnitOfWork
from bot.features.night.actions.dawn import Dawns
from bot.features.night.actions.weeks import close_week, present_monday
from bot.storage.models import CharacterRow
from engine.catalog import systems
from engine.referee.intervention import Halt, Slept
from engine.state import Event

IDLE_AFTER = 3 * HOUR
_NIGHTS_AT_ONCE = 7
"""After a longer downtime the table stays due, so that others get their turn in between."""


async def pass_due_nights(work: UnitOfWork, table_id: int) -> None:
    """The table's day moves on in the same transaction as the night's effects, so no night falls twice."""
    if (table := await work.table_if_any(table_id)) is None:
        return
    await table.return_to_today(work.now)
    nights: list[int] = []
    monday = present_monday(table)
    while table.next_night <= work.now and len(nights) < _NIGHTS_AT_ONCE:
        nights.append(table.next_night)
        await table.begin_next_day()
    if nights:
        if (new_week := monday != present_monday(table)) and not table.private:
            await close_week(table, monday)
        if owed := table.row.nights_owed:
            nights = [*range(nights[0] - owed * DAY, nights[0], DAY), *nights]
            await table.set_nights_owed(0)
        dawns = Dawns(work, table)
        recoveries = await _sleep_through(work, table, nights, dawns)
        for store_owner in await stores_owners(table):
            own = tuple(each for each in recoveries if each.clan == store_owner.clan_id)
            news, on_cards = tuple(await _age_stores(table, store_owner)), dawns.systems_with_news(store_owner.clan_id)
            work.events.append(Morning(table.id, own, news, store_owner.clan_id, on_cards))
        if new_week:
            work.events.append(WeekBegan(table.id))


async def skip_due_nights(work: UnitOfWork, table_id: int) -> None:
    """The days pass, and their recovery is made up with the next night."""
    table = await work.table_if_any(table_id)
    while table and table.next_night <= work.now:
        await table.begin_next_day()
        await table.set_nights_owed(table.row.nights_owed + 1)


async def call_a_night(work: UnitOfWork, table: Table) -> list[Recovery]:
    """A day passes in the story, though none has on the clock, so no wound is too fresh to heal."""
    await CharacterRow.filter(table_id=table.id, hurt_at__isnull=False).update(
        hurt_at=F("hurt_at") - DAY, hurt_at_before=F("hurt_at_before") - DAY
    )
    return await _sleep_through(work, table, [work.now], Dawns(work, table))


async def _sleep_through(work: UnitOfWork, table: Table, nights: Sequence[int], dawns: Dawns) -> list[Recovery]:
    """Applies nights that fell at those times. Those who only wait in a gathering sleep like everyone else."""
    waiting: dict[int, tuple[LiveScene, int]] = {}
    for live in await LiveScene.running(work, table_id=table.id):
        idle = live.solo and not live.card.paused and work.now - live.moved_at >= IDLE_AFTER
        await (live.play(Halt(reason="idle")) if idle else live.play_dawn())
        if live.scene.kind.gathering(live.scene.state):
            waiting |= {character: (live, seat) for character, seat in held_characters(live.scene).items()}
    free, everyone = [], await Character.of_table(table)
    for character in everyone:
        if character.id in waiting:
            live, seat = waiting[character.id]
            character.sheet = live.scene.state.seat(seat).sheet
        if character.scene_id is None or character.id in waiting:
            free.append(character)
        else:
            await character.write(missed_nights=orjson.dumps([*character.missed_nights, *nights]).decode())
    recoveries, changed = [], await dawns.begin(everyone, free, len(nights))
    for system in systems():
        sleepers = [each for each in free if each.system == system]
        rested = slept(table, sleepers, nights, work.dice)
        woken = ((each, rested[each.id].new_day()) for each in sleepers)
        recoveries += await wake_all(
            [(each, sheet) for each, sheet in woken if each.id in changed or sheet != each.sheet], work.now
        )
    for recovery in (each for each in recoveries if each.character in waiting):
        live, seat = waiting[recovery.character]
        if not live.scene.over:
            await live.play(Slept(seat=seat, sheet=recovery.after))
    # The archived heal too, and nobody is told.
    archived = {each.id for each in everyone if each.row.archived}
    recoveries = [each for each in recoveries if each.character not in archived]
    await dawns.note_healing(everyone, recoveries)
    return recoveries


async def _age_stores(table: Table, store_owner: StoresOwner) -> list[tuple[str, Event]]:
    events = []
    for name, system in systems().items():
        night = system.stores_night(store_owner.stores(name), table.today, store_owner.rules(name))
        await store_owner.set_stores(name, night.stores)
        await chronicle.append(table, store_owner.clan_id, name, night.notes)
        events += [(name, event) for event in night.events]
    return events

"""A clan's stores and play by week. Each week that had play leaves its figures in the chronicle."""

from collections import defaultdict
from datetime import date, timedelta

from bot.campaign import chronicle
from bot.campaign.character import list_characters
from bot.campaign.clans import stores_owners
from bot.campaign.player import Player
from bot.campaign.table import Table
from engine.catalog import systems
from engine.chronicle import Note, WeekCounted

WEEK = timedelta(days=7)
_TO_SUNDAY = timedelta(days=6)


def present_monday(table: Table) -> date:
    return table.today.day - timedelta(days=table.today.day.weekday())


async def count_week(table: Table, monday: date) -> dict[int | None, WeekCounted]:
    """By clan, for the present week or the one that has just ended: players' days are kept no longer."""
    owners = defaultdict[int | None, set[int | None]](set)
    for each in await list_characters(table):
        owners[each.clan_id].add(each.owner)
    players = await Player.known(owner for own in owners.values() for owner in own)
    days = {
        each.id: sum(monday <= day < monday + WEEK for day in each.dates_played(table)) for each in players.values()
    }
    counted = {}
    for store_owner in await stores_owners(table):
        played = [days[each] for each in owners[store_owner.clan_id] if each and days.get(each)]
        stores = {
            f"{name}-{what}": number
            for name in table.systems
            for what, number in systems()[name]
            .week_figures(store_owner.stores(name), monday, store_owner.rules(name))
            .items()
        }
        counted[store_owner.clan_id] = WeekCounted(stores=stores, players=len(played), days=sum(played))
    return counted


async def close_week(table: Table, monday: date) -> None:
    """Call it before the stores begin their new week."""
    for clan_id, counted in (await count_week(table, monday)).items():
        if counted.days:
            await chronicle.append(table, clan_id, table.systems[0], [Note(event=counted)], monday + _TO_SUNDAY)


async def weeks_of(table: Table, clan_id: int | None, most: int) -> dict[date, WeekCounted]:
    """By Monday, from the first with play to the present one."""
    present = present_monday(table)
    notes = await chronicle.of_the_whole_clan(table, clan_id, since=present - (most - 1) * WEEK)
    known = {each.day - _TO_SUNDAY: each.event for each in notes if isinstance(each.event, WeekCounted)}
    known[present] = (await count_week(table, present))[clan_id]
    mondays = (present - back * WEEK for back in range((present - min(known)) // WEEK, -1, -1))
    return {monday: known.get(monday, WeekCounted()) for monday in mondays}

"""The dawn of each clan, in the systems that have days."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from bot.campaign import chronicle
from bot.campaign.character import Character
from bot.campaign.clans import stores_owners
from bot.campaign.events import DayBegan
from bot.campaign.stores import StoresOwner
from bot.campaign.story import Recovery
from bot.campaign.table import Table
from bot.campaign.unit_of_work import UnitOfWork
from engine.catalog import systems
from engine.chronicle import Healed, Note
from engine.stores import Resident


class Dawns:
    def __init__(self, work: UnitOfWork, table: Table) -> None:
        self._work, self._table = work, table
        self._with_news: set[tuple[int | None, str]] = set()
        """Each clan and system that is not quiet after the last of them."""

    def systems_with_news(self, clan_id: int | None) -> tuple[str, ...]:
        return tuple(system for clan, system in self._with_news if clan == clan_id)

    async def begin(self, everyone: Sequence[Character], free: Sequence[Character], nights: int) -> set[int]:
        """Gives the ids of those whose `sheet` has changed, and is still to be written."""
        table = self._table
        if not (living := [name for name in table.systems if systems()[name].has_days(table.rules(name))]):
            return set()
        before, uids = {each.id: each.sheet for each in free}, {each.id: each.uid for each in everyone}
        members = defaultdict[tuple[int | None, str], list[Character]](list)
        for each in (each for each in everyone if not each.row.archived):
            members[each.clan_id, each.system].append(each)
        for store_owner in await stores_owners(table):
            for system in living:
                if own := members[store_owner.clan_id, system]:
                    await self._of_clan(store_owner, system, own, uids, set(before), nights)
        if self._with_news:
            await chronicle.drop_old_news(table)
        return {each.id for each in free if each.sheet is not before[each.id]}

    async def _of_clan(
        self,
        store_owner: StoresOwner,
        system: str,
        own: list[Character],
        uids: dict[int, str],
        free: set[int],
        nights: int,
    ) -> None:
        table, stores, rules, news = self._table, store_owner.stores(system), store_owner.rules(system), False
        for left in reversed(range(nights)):
            today = table.today.but(day=table.today.day - timedelta(days=left))
            residents = [
                Resident(each.uid, each.sheet, uids.get(each.mentor_id or 0, ""), each.id not in free) for each in own
            ]
            begun = systems()[system].dawn(residents, stores, rules, today, self._work.dice, table.private)
            stores, news = begun.stores, bool(begun.notes)
            await chronicle.append(table, store_owner.clan_id, system, begun.notes, today.day)
            for each in (each for each in own if each.id in free):
                sheet = begun.sheets.get(each.uid, each.sheet)
                # Or the next dawn would count that day's play again.
                each.sheet = sheet.new_day() if left else sheet
        await store_owner.set_stores(system, stores)
        if news:
            self._with_news.add((store_owner.clan_id, system))
        self._work.events.append(DayBegan(table.id, store_owner.clan_id, system, wakes=news))

    async def note_healing(self, everyone: Sequence[Character], recoveries: Sequence[Recovery]) -> None:
        uids, notes = {each.id: each.uid for each in everyone}, defaultdict[tuple[int | None, str], list[Note]](list)
        for each in recoveries:
            if (
                (each.clan, each.system) in self._with_news
                and each.after.harm < each.before.harm
                and not each.fate_open
            ):
                healed = Note(event=Healed(fully=not each.after.hurt), about=uids[each.character], lasting=False)
                notes[each.clan, each.system].append(healed)
        for (clan_id, system), own in notes.items():
            await chronicle.append(self._table, clan_id, system, own)

"""What a file would do to a table's clans."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.campaign.character import Character
from bot.campaign.clans import MOST_CLANS, Clan
from bot.campaign.names import name_key, shown
from bot.campaign.table import Table
from bot.features.transfer.files.changes import clan_changes
from bot.features.transfer.files.table_file import Member, TableFile
from bot.render.texts import Texts
from engine.catalog import all_stats
from engine.refusal import Refusal


class ClanChanges:
    def __init__(
        self,
        table: Table,
        clans: Sequence[Clan],
        present: Mapping[str, Character],
        members: Sequence[Member],
        table_file: TableFile | None,
    ) -> None:
        self._table, self._table_file = table, table_file
        self._saved = {name_key(clan.name): clan for clan in table_file.clans} if table_file else {}
        keys = {clan.id: key for key, clan in self._saved.items()}
        self._known = {keys.get(clan.row.uid) or name_key(clan.row.name): clan for clan in clans}
        """By the names that they will have."""
        self._sizes = Counter(member.clan for member in members if member.clan)
        named = (*(clan.name for clan in self._saved.values()), *self._sizes)
        self._new = [name for name in dict.fromkeys(named) if name_key(name) not in self._known]
        # Where those go who have shared the table's own stores. A table's file replaces these, so nobody takes them.
        after = {member.id: member.clan for member in members if not table_file}
        self._bound_for = {after.get(key) or "" for key, each in present.items() if each.clan_id is None}

    def ensure_room(self) -> None:
        if (count := len(self._known) + len(self._new)) > MOST_CLANS:
            names = ", ".join(map(shown, self._new[: 2 * MOST_CLANS]))
            raise Refusal("import-refused-clans", count=count, most=MOST_CLANS, names=names)

    @property
    def founded(self) -> list[str]:
        """Each new clan with its size."""
        return [f"{shown(name)} ({self._sizes[name]})" for name in self._new]

    @property
    def _heir(self) -> str | None:
        """A group that only gives itself a name keeps what it holds in common."""
        return next((name for name in self._new if self._bound_for == {name}), None)

    def notes(self, t: Texts) -> Iterator[str]:
        stocked = (stats.stocked(self._table.stores(system)) for system, stats in all_stats().items())
        if any(self._bound_for) and any(stocked):
            heir = self._heir
            yield t.plain("import-note-stores-go", clan=shown(heir)) if heir else t.plain("import-note-stores-stay")

    def changes(self, t: Texts) -> Iterator[str]:
        """Of their own settings and their stores."""
        for key, saved in self._saved.items():
            yield from clan_changes(t, self._known.get(key), saved)

    async def write(self) -> list[Clan]:
        """Gives all that the table then has."""
        clans, saved = dict(self._known), self._saved
        for key in saved.keys() & clans.keys():
            await clans[key].set_name(saved[key].name)
        for key, name in ((name_key(name), name) for name in self._new):
            clans[key] = await Clan.found(self._table, name, saved[key].id if key in saved else "")
        if heir := self._heir:
            await clans[name_key(heir)].take_in_the_clanless()
        restored = (
            [self._table_file.all_stores, *(each.all_stores for each in saved.values())] if self._table_file else []
        )
        for key, clan in clans.items():
            if key in saved:
                await clan.set_own_rules(saved[key].rules)
                for system, stores in saved[key].all_stores.items():
                    await clan.set_stores(system, stores)
            else:
                # What has moved there since the file was made goes back to where the file has it.
                for all_stores in restored:
                    await clan.take_from_stores(all_stores)
        return list(clans.values())

"""A table's clans. A table with none behaves as one unnamed clan."""

from collections.abc import Collection
from typing import Any

import orjson

from bot.play.camps import CampKeeper
from bot.play.names import clean_name, name_key, shown
from bot.play.place import Place
from bot.play.table import Table
from bot.storage.models import CharacterRow, ClanRow
from bot.storage.statements import select, select_one
from engine.refusal import Refusal
from engine.rules import Rules

MOST_CLANS = 16


class Clan(CampKeeper):
    """Change one only under its table's lock."""

    row: ClanRow

    def __init__(self, table: Table, row: ClanRow) -> None:
        self.table, self.row, self.id = table, row, row.id

    @classmethod
    async def of_table(cls, table: Table) -> list["Clan"]:
        return [cls(table, row) for row in await select(ClanRow, "table_id = ? ORDER BY id", table.id)]

    @classmethod
    async def at(cls, table: Table, clan_id: int | None) -> "Clan | None":
        row = await select_one(ClanRow, "id = ? AND table_id = ?", clan_id, table.id) if clan_id else None
        return cls(table, row) if row else None

    @classmethod
    async def found(cls, table: Table, typed: str) -> "Clan":
        others = await cls.of_table(table)
        if len(others) >= MOST_CLANS:
            raise Refusal("refused-too-many-clans", then="clan", most=MOST_CLANS)
        return cls(table, await ClanRow.create(table_id=table.id, name=_free_name(typed, others)))

    @property
    def clan_id(self) -> int:
        return self.id

    @property
    def name(self) -> str:
        return shown(self.row.name)

    @property
    def camp_place(self) -> Place | None:
        return Place(self.row.camp_chat, self.row.camp_topic) if self.row.camp_chat else None

    @property
    def digest_place(self) -> Place:
        return self.camp_place or self.table.digest_place

    def rules(self, system: str) -> Rules[Any]:
        rules = self.table.rules(system)
        return rules.but(**own) if (own := orjson.loads(self.row.rules).get(system)) else rules

    async def change_rules(self, system: str, **changes: Any) -> None:
        stored = orjson.loads(self.row.rules)
        await self._write(rules=orjson.dumps(stored | {system: stored.get(system, {}) | changes}).decode())

    @property
    def own_rules(self) -> dict[str, dict[str, Any]]:
        """By system, the settings in which it departs from its table."""
        return dict(orjson.loads(self.row.rules))

    async def set_own_rules(self, rules: dict[str, dict[str, Any]]) -> None:
        await self._write(rules=orjson.dumps(rules).decode())

    async def rename(self, typed: str) -> None:
        await self._write(
            name=_free_name(typed, [each for each in await Clan.of_table(self.table) if each.id != self.id])
        )

    async def make_camp(self, place: Place | None) -> None:
        await self._write(camp_chat=place and place.chat_id, camp_topic=place and place.topic_id)

    async def take_in(self, characters: Collection[int]) -> None:
        await CharacterRow.filter(table_id=self.table.id, id__in=characters).update(clan_id=self.id)

    async def take_in_the_clanless(self) -> None:
        """A clan that has nothing of its own yet takes what they held in common too."""
        await CharacterRow.filter(table_id=self.table.id, clan_id=None).update(clan_id=self.id)
        if self.row.camps == "{}":
            await self._write(camps=await self.table.give_up_camps())

    async def disband(self) -> None:
        """Its characters stay, with no clan."""
        await CharacterRow.filter(table_id=self.table.id, clan_id=self.id).update(clan_id=None)
        await self.row.delete()


async def keeper_of(table: Table, clan_id: int | None) -> CampKeeper:
    return await Clan.at(table, clan_id) or table


async def has_clans(table: Table) -> bool:
    return await ClanRow.exists(table_id=table.id)


def _free_name(typed: str, others: Collection[Clan]) -> str:
    name = clean_name(typed)
    if any(name_key(other.row.name) == name_key(name) for other in others):
        raise Refusal("refused-clan-name-taken", name=shown(name))
    return name

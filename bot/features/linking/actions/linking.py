"""Joining a chat to a table. It is all or nothing."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import orjson
from tortoise.expressions import F

from bot.campaign.character import MOST_A_PLAYER, MOST_A_TABLE, Character
from bot.campaign.chronicle import drop_shared_entries
from bot.campaign.clans import MOST_CLANS, Clan, stores_owners
from bot.campaign.membership import drop_table
from bot.campaign.names import clean_name, numbered_if_taken
from bot.campaign.place import Place
from bot.campaign.scenes.finding import running_ids
from bot.campaign.stores import StoresOwner
from bot.campaign.table import Table
from bot.campaign.unit_of_work import UnitOfWork
from bot.features.linking.actions.codes import ensure_room
from bot.features.linking.actions.houses import BroughtHouse, bring_houses, houses_brought
from bot.storage.models import ActRow, CharacterRow, ChatLinkRow, ChronicleRow, ClanRow, FateRow, SceneRow
from bot.storage.statements import save_all
from engine.catalog import all_stats, systems
from engine.model import Frozen
from engine.refusal import Refusal
from engine.rules import NAME_LIMIT

_PLAYED_COLUMNS = ("sheet", "owner", "claimed", "reserved_for", "orders", "approved", "owner_left", "hurt_at")


@dataclass(frozen=True)
class LinkPlan:
    """All that linking a chat would change."""

    table: Table
    guest: Table
    arriving: dict[Character, str]
    """Each with the name that it will have."""
    doubles: dict[Character, Character]
    """The guest's copy of each character that the table has too, with the table's."""
    clans: list[tuple[Clan | None, str]]
    """Those that arrive, each with the name that it will have. None stands for the guest's clanless."""
    double_clans: dict[Clan, Clan]
    houses: dict[str, BroughtHouse]
    differences: list[tuple[str, str, Any, Any]]
    """The system or "table", the setting, and the guest's and the table's values."""

    @classmethod
    async def of(cls, table: Table, guest: Table) -> "LinkPlan":
        if guest is table:
            raise Refusal("refused-link-already", then="link")
        if guest.private or len(guest.titles) > 1:
            raise Refusal("refused-link-has-chats", then="link")
        ensure_room(table)
        ours, theirs = {each.uid: each for each in await Character.of_table(table)}, await Character.of_table(guest)
        doubles = {each: ours[each.uid] for each in theirs if each.uid in ours}
        new = [each for each in theirs if each not in doubles]
        _ensure_characters_fit(list(ours.values()), new, doubles)
        names = numbered_if_taken([each.row.name for each in new], (each.row.name for each in ours.values()))
        known, own = {clan.row.uid: clan for clan in await Clan.of_table(table)}, await Clan.of_table(guest)
        double_clans = {clan: known[clan.row.uid] for clan in own if clan.row.uid in known}
        clans: list[Clan | None] = [clan for clan in own if clan not in double_clans]
        clans += [None] if any(each.clan_id is None for each in new) else []
        if len(known) + len(clans) > MOST_CLANS:
            raise Refusal("refused-too-many-clans", then="link", most=MOST_CLANS)
        wished = [clan.row.name if clan else _clan_name(guest.title) for clan in clans]
        named = list(zip(clans, numbered_if_taken(wished, (clan.row.name for clan in known.values())), strict=True))
        arriving, houses = dict(zip(new, names, strict=True)), houses_brought(table, guest)
        return cls(table, guest, arriving, doubles, named, double_clans, houses, _differences(table, guest))

    @property
    def renamed(self) -> list[tuple[str, str]]:
        return [(each.row.name, name) for each, name in self.arriving.items() if name != each.row.name]

    @property
    def common_stock(self) -> int:
        """How much the guest's clanless hold in common. It goes to the last of the `clans`, or else to the table."""
        return sum(len(stats.stocked(self.guest.stores(system))) for system, stats in all_stats().items())

    async def carry_out(self, work: UnitOfWork, place: Place) -> Table:
        """`place` becomes the camp of those who arrive without one. Gives the table, read afresh."""
        table, guest = self.table, self.guest
        if running := {*await running_ids(guest), *filter(None, (each.scene_id for each in self.doubles.values()))}:
            raise Refusal("refused-link-waits", count=len(running))
        await self._join_doubles()
        await drop_shared_entries(guest, table)
        await save_all([each.row.update_from_dict({"name": name}) for each, name in self.arriving.items()], "name")
        await self._bring_clans(place)
        await table.set_roster_memory(guest.roster_memory.joined(table.roster_memory))
        await bring_houses(table, guest.home_chat, self.houses)
        await ChatLinkRow.filter(table_id=guest.id).update(table_id=table.id, role="linked")
        await CharacterRow.filter(table_id=guest.id).update(
            last_scene_id=None, origin_chat=guest.home_chat, born_on=F("born_on") + (table.row.moons - guest.row.moons)
        )
        for model in (CharacterRow, ClanRow, ChronicleRow, SceneRow, ActRow, FateRow):
            await model.filter(table_id=guest.id).update(table_id=table.id)
        await drop_table(guest)
        work.forget_table(guest)
        work.forget_table(table)
        return await work.table(table.id)

    async def _join_doubles(self) -> None:
        """The table's copy stands, unless only the guest's is played."""
        for theirs, ours in self.doubles.items():
            if theirs.owner and not ours.owner:
                played = {name: getattr(theirs.row, name) for name in _PLAYED_COLUMNS}
                await ours.write(**played, claimant=None, last_scene_id=None)
            listed = theirs if theirs.row.listed_player and not ours.row.listed_player else ours
            await ours.write(
                own_fields=orjson.dumps(theirs.own_fields | ours.own_fields).decode(),
                listed_player=listed.row.listed_player,
                listed_username=listed.row.listed_username,
            )
            await CharacterRow.filter(table_id=self.guest.id, mentor_id=theirs.id).update(mentor_id=ours.id)
            await FateRow.filter(table_id=self.guest.id, character_id=theirs.id).delete()
            await theirs.row.delete()

    async def _bring_clans(self, place: Place) -> None:
        guest = self.guest
        heir: StoresOwner = self.table
        if self.doubles or self.double_clans:
            held = [store_owner.all_stores for store_owner in await stores_owners(self.table)]
            for store_owner in (guest, *self.double_clans, *(clan for clan, _ in self.clans if clan)):
                for all_stores in held:
                    await store_owner.take_from_stores(all_stores)
        for theirs, ours in self.double_clans.items():
            await theirs.hand_stores_to(ours)
            await CharacterRow.filter(table_id=guest.id, clan_id=theirs.id).update(clan_id=ours.id)
            await theirs.row.delete()
        for clan, name in self.clans:
            if clan is None:
                clan = Clan(guest, await ClanRow.create(table_id=guest.id, name=name))
                await clan.take_in_the_clanless()
            await clan.make_camp(clan.camp_place or place)
            await clan.set_name(name)
            heir = clan
        await guest.hand_stores_to(heir)


def _ensure_characters_fit(ours: list[Character], new: list[Character], doubles: dict[Character, Character]) -> None:
    for theirs, own in doubles.items():
        if theirs.owner and own.owner and theirs.owner != own.owner:
            raise Refusal("refused-link-two-players", then="link", name=theirs.name)
    if len(ours) + len(new) > MOST_A_TABLE:
        raise Refusal("refused-table-full", then="link", most=MOST_A_TABLE)
    coming = [each.owner for each in (*new, *(theirs for theirs, own in doubles.items() if not own.owner))]
    owned = Counter([*(each.owner for each in ours), *coming])
    if any(owned[owner] > MOST_A_PLAYER for owner in coming if owner):
        raise Refusal("refused-link-too-many-owned", then="link", most=MOST_A_PLAYER)


def _clan_name(title: str) -> str:
    try:
        return clean_name(title[:NAME_LIMIT])
    except Refusal:
        return "?"


def _differences(table: Table, guest: Table) -> list[tuple[str, str, Any, Any]]:
    pairs: dict[str, tuple[Frozen, Frozen]] = {"table": (guest.settings, table.settings)}
    pairs |= {name: (guest.rules(name), table.rules(name)) for name in systems()}
    return [
        (page, field, getattr(theirs, field), getattr(ours, field))
        for page, (theirs, ours) in pairs.items()
        for field in type(ours).model_fields
        if getattr(theirs, field) != getattr(ours, field)
        and field != "house"
        and not (field == "gms" and not guest.settings.gms)
    ]

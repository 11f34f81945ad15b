"""Joining a chat to a table, and taking it away again. Each is all or nothing."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from bot.play.calendar import DAY
from bot.play.character import MOST_A_PLAYER, MOST_A_TABLE, Character, census
from bot.play.clans import MOST_CLANS, Clan
from bot.play.membership import drop_table
from bot.play.names import clean_name, name_key
from bot.play.place import Place
from bot.play.scenes import mirrored_in, running_ids
from bot.play.table import Table
from bot.play.work import Work
from bot.storage.models import (
    ActRow,
    BindingRow,
    CharacterRow,
    ClanRow,
    FateRow,
    InvitationRow,
    MirrorRow,
    SceneRow,
    TableRow,
)
from engine.catalog import systems
from engine.model import Frozen
from engine.refusal import Refusal
from engine.rules import NAME_LIMIT

MOST_CHATS = 12
CODE_LASTS = DAY
_CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"


class Invitation:
    """A code only lets one chat ask. Nothing is shown to that chat until a GM of the table has agreed."""

    def __init__(self, row: InvitationRow) -> None:
        self.row, self.id, self.code, self.table_id = row, row.id, row.code, row.table_id
        self.was_unused = row.asked_from is None

    @classmethod
    async def issued(cls, work: Work, table: Table) -> "Invitation":
        """It takes the place of those that have run out, and of any that nobody has used."""
        _ensure_room(table)
        await InvitationRow.filter(table_id=table.id, asked_from=None).delete()
        await InvitationRow.filter(table_id=table.id, expires_at__lte=work.now).delete()
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(10))
        return cls(await InvitationRow.create(table_id=table.id, code=code, expires_at=work.now + CODE_LASTS))

    @classmethod
    async def used(cls, work: Work, code: str, place: Place) -> "Invitation":
        row = await InvitationRow.filter(code=code.strip().upper()[:16], expires_at__gt=work.now).first()
        if row is None or row.asked_from not in (None, place.chat_id):
            raise Refusal("refused-link-code", then="link")
        invitation = cls(row)
        await row.update_from_dict({"asked_from": place.chat_id, "asked_in_topic": place.topic_id}).save()
        return invitation

    @classmethod
    async def open(cls, work: Work, invitation_id: int) -> "Invitation":
        row = await InvitationRow.filter(id=invitation_id, expires_at__gt=work.now, asked_from__isnull=False).first()
        if row is None:
            raise Refusal("refused-link-gone", then="link")
        return cls(row)

    @property
    def asked_from(self) -> Place:
        return Place(self.row.asked_from, self.row.asked_in_topic)

    @property
    def agreed(self) -> bool:
        return self.row.agreed

    async def agree(self) -> None:
        await self.row.update_from_dict({"agreed": True}).save()

    async def close(self) -> None:
        await self.row.delete()


@dataclass(frozen=True)
class Merger:
    """All that linking a chat would change."""

    table: Table
    guest: Table
    characters: int
    clans: list[tuple[Clan | None, str]]
    """Those that arrive, each with the name that it will have. None stands for the guest's clanless."""
    renamed: dict[int, tuple[str, str]]
    """By character, the old name and the new."""
    differences: list[tuple[str, str, Any, Any]]
    """The system or "table", the setting, and the guest's and the table's values."""

    @classmethod
    async def of(cls, table: Table, guest: Table) -> "Merger":
        if guest is table:
            raise Refusal("refused-link-already", then="link")
        if guest.private or len(guest.titles) > 1:
            raise Refusal("refused-link-has-chats", then="link")
        _ensure_room(table)
        ours, theirs = await census(table), await census(guest)
        owned = Counter(each.owner for each in (*ours, *theirs) if each.owner)
        if len(ours) + len(theirs) > MOST_A_TABLE:
            raise Refusal("refused-table-full", then="link", most=MOST_A_TABLE)
        if any(owned[each.owner] > MOST_A_PLAYER for each in theirs if each.owner):
            raise Refusal("refused-link-too-many-owned", then="link", most=MOST_A_PLAYER)
        clans, own = await Clan.of_table(table), await Clan.of_table(guest)
        arriving: list[Clan | None] = [*own, *([None] if any(each.clan_id is None for each in theirs) else [])]
        if len(clans) + len(arriving) > MOST_CLANS:
            raise Refusal("refused-too-many-clans", then="link", most=MOST_CLANS)
        wished = (clan.row.name if clan else _clan_name(guest.title) for clan in arriving)
        clan_names = _told_apart(list(wished), (clan.row.name for clan in clans))
        names = _told_apart([each.name for each in theirs], (each.name for each in ours))
        renamed = {each.id: (each.name, name) for each, name in zip(theirs, names, strict=True) if name != each.name}
        return cls(
            table, guest, len(theirs), list(zip(arriving, clan_names, strict=True)), renamed, _differences(table, guest)
        )

    async def carry_out(self, work: Work, place: Place) -> Table:
        """`place` becomes the camp of those who arrive without one. Gives the table, read afresh."""
        table, guest = self.table, self.guest
        if running := await running_ids(guest):
            raise Refusal("refused-link-waits", count=len(running))
        namesakes = await Character.where(id__in=list(self.renamed))
        await Character.rename_all(guest, {each: self.renamed[each.id][1] for each in namesakes})
        for old, name in self.clans:
            clan = (
                await Clan.at(guest, old.id) if old else Clan(guest, await ClanRow.create(table_id=guest.id, name=name))
            )
            assert clan
            if old is None:
                await clan.take_in_the_clanless()
            await clan.make_camp(clan.camp_place or place)
            await ClanRow.filter(id=clan.id).update(name=name)
        await BindingRow.filter(table_id=guest.id).update(table_id=table.id, role="linked")
        await CharacterRow.filter(table_id=guest.id).update(last_scene_id=None)
        for model in (CharacterRow, ClanRow, SceneRow, ActRow, FateRow):
            await model.filter(table_id=guest.id).update(table_id=table.id)
        await drop_table(guest)
        work.forget_table(guest)
        work.forget_table(table)
        return await work.table(table.id)


@dataclass(frozen=True)
class Parting:
    """All that unlinking a chat would take away: the clans whose camps are in it, whole."""

    table: Table
    chat_id: int
    clans: list[Clan]
    characters: list[int]

    @classmethod
    async def of(cls, table: Table, chat_id: int) -> "Parting":
        if chat_id not in table.titles or chat_id == table.home_chat:
            raise Refusal("refused-link-gone", then="link")
        clans = [clan for clan in await Clan.of_table(table) if clan.row.camp_chat == chat_id]
        leaving = {clan.id for clan in clans}
        return cls(table, chat_id, clans, [each.id for each in await census(table) if each.clan_id in leaving])

    async def carry_out(self, work: Work) -> Table:
        """Gives the chat's new table, which has the settings and the rules that it has been playing by."""
        table, chats = self.table, self.table.ids_of(self.chat_id)
        await self._ensure_at_rest(work, chats)
        kept = {column: getattr(table.row, column) for column in ("rules", "day", "night_at")}
        settings = table.settings.but(gms=()).model_dump_json()
        row = await TableRow.create(chat_id=self.chat_id, title=table.titles[self.chat_id], settings=settings, **kept)
        await BindingRow.filter(id__in=chats).update(table_id=row.id, role="home")
        await ClanRow.filter(id__in=[clan.id for clan in self.clans]).update(table_id=row.id)
        await self._move_characters(row.id)
        played = [scene_id for (scene_id,) in await SceneRow.filter(chat_id__in=chats).values_list("id")]
        for some in (played[start : start + 500] for start in range(0, len(played), 500)):
            await ActRow.filter(scene_id__in=some).update(table_id=row.id)
        await SceneRow.filter(chat_id__in=chats).update(table_id=row.id)
        await MirrorRow.filter(chat_id__in=chats).delete()
        work.forget_table(table)
        return await work.table(row.id)

    async def _ensure_at_rest(self, work: Work, chats: list[int]) -> None:
        busy = CharacterRow.filter(id__in=self.characters, scene_id__isnull=False).values_list("scene_id")
        shown = SceneRow.filter(chat_id__in=chats, over=False).values_list("id")
        running = {scene_id for (scene_id,) in (*await busy, *await shown)}
        if running := running | {live.id for live in await mirrored_in(work, chats)}:
            raise Refusal("refused-link-waits", count=len(running))

    async def _move_characters(self, table_id: int) -> None:
        # An undo must not reach across two tables.
        everyone = CharacterRow.filter(table_id=self.table.id)
        await everyone.update(last_scene_id=None)
        await everyone.filter(id__in=self.characters).update(table_id=table_id)
        await everyone.filter(mentor_id__in=self.characters).update(mentor_id=None)
        await CharacterRow.filter(table_id=table_id).exclude(mentor_id__in=self.characters).update(mentor_id=None)
        await FateRow.filter(table_id=self.table.id, character_id__in=self.characters).update(table_id=table_id)


def _ensure_room(table: Table) -> None:
    if len(table.titles) >= MOST_CHATS:
        raise Refusal("refused-too-many-chats", then="link", most=MOST_CHATS)


def _clan_name(title: str) -> str:
    try:
        return clean_name(title[:NAME_LIMIT])
    except Refusal:
        return "?"


def _told_apart(names: list[str], taken: Iterable[str]) -> list[str]:
    """One that is taken gets a number that makes it free, and that no other arrival has."""
    held, found = set(map(name_key, taken)), []
    wished = set(map(name_key, names))
    # Long names lose their ends to the number, so those that begin alike count on from each other.
    counters = defaultdict[str, Iterator[int]](lambda: count(2))
    for name in names:
        numbers = counters[name_key(name[: NAME_LIMIT - len(f" {MOST_A_TABLE}")])]
        numbered = (f"{name[: NAME_LIMIT - 1 - len(str(number))].rstrip()} {number}" for number in numbers)
        free = (each for each in numbered if name_key(each) not in held and name_key(each) not in wished)
        found.append(next(free) if name_key(name) in held else name)
        held.add(name_key(found[-1]))
    return found


def _differences(table: Table, guest: Table) -> list[tuple[str, str, Any, Any]]:
    pairs: dict[str, tuple[Frozen, Frozen]] = {
        "table": (guest.settings.but(last_night=None), table.settings.but(last_night=None))
    }
    pairs |= {name: (guest.rules(name), table.rules(name)) for name in systems()}
    return [
        (page, field, getattr(theirs, field), getattr(ours, field))
        for page, (theirs, ours) in pairs.items()
        for field in type(ours).model_fields
        if getattr(theirs, field) != getattr(ours, field)
        and field != "last_night"
        and not (field == "gms" and not guest.settings.gms)
    ]

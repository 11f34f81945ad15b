"""Characters that come to a table all at once, from a file, and the ties that a file gives them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.play.character import MOST_A_PLAYER, Character, census
from bot.play.clans import Clan
from bot.play.table import Table
from bot.storage.models import CharacterRow
from bot.storage.statements import save_all
from engine.sheet import Gender, Sheet


class Ties(NamedTuple):
    """What a character has beside its sheet, with names in place of ids. Each is empty for none."""

    clan: str = ""
    mentor: str = ""
    description: str = ""
    portrait: str = ""


class Newcomer(NamedTuple):
    system: str
    name: str
    gender: Gender
    sheet: Sheet
    owner: int | None
    approved: bool
    hurt_at: int | None


async def admit(table: Table, newcomers: Iterable[Newcomer], importer: int, now: int) -> None:
    """One arrives unclaimed if its player has too many, or if the table is someone else's private one."""
    owned, rows = Counter(each.owner for each in await census(table)), []
    for each in newcomers:
        owned[each.owner] += 1
        welcome = owned[each.owner] <= MOST_A_PLAYER and (each.owner == importer or not table.private)
        owner = each.owner if welcome else None
        rows.append(
            CharacterRow(
                table_id=table.id,
                system=each.system,
                name=each.name,
                gender=each.gender,
                approved=each.approved,
                sheet=each.sheet.model_dump_json(),
                hurt_at=min(each.hurt_at or now, now) if each.sheet.hurt else None,
                owner=owner,
                # A file cannot vouch that someone is in this chat. Their first command here does.
                owner_left=owner not in (None, importer),
            )
        )
    await CharacterRow.bulk_create(rows)


def ties_of(characters: Sequence[Character], clans: Iterable[Clan]) -> dict[int, Ties]:
    """By character. Mentors are looked for among `characters`."""
    clan_names: dict[int | None, str] = {clan.id: clan.row.name for clan in clans}
    names: dict[int | None, str] = {each.id: each.row.name for each in characters}
    return {
        row.id: Ties(clan_names.get(row.clan_id, ""), names.get(row.mentor_id, ""), row.about or "", row.portrait or "")
        for row in (each.row for each in characters)
    }


async def set_ties(table: Table, clans: Iterable[Clan], ties: Mapping[str, Ties]) -> None:
    """By character, in one write. All names are spelled as the table has them."""
    if not ties:
        return
    rows = {row.name: row for row in await CharacterRow.filter(table_id=table.id).only("id", "name")}
    clan_ids = {clan.row.name: clan.id for clan in clans}
    for name, (clan, mentor, description, portrait) in ties.items():
        ids = {"clan_id": clan_ids[clan] if clan else None, "mentor_id": rows[mentor].id if mentor else None}
        rows[name].update_from_dict(ids | {"about": description or None, "portrait": portrait or None})
    await save_all([rows[name] for name in ties], "clan_id", "mentor_id", "about", "portrait")

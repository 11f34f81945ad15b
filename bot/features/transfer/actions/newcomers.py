"""Characters that come to a table all at once, from a file, and the ties that a file gives them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.campaign.character import MOST_A_PLAYER, Character, list_characters
from bot.campaign.clans import Clan
from bot.campaign.table import Table
from bot.storage.models import CharacterRow
from bot.storage.statements import save_all
from bot.uids import fingerprint
from engine.sheet import Gender, Sheet


class Profile(NamedTuple):
    """What a character has beside its sheet, with names in place of ids. Each is empty for none."""

    clan: str = ""
    mentor: str = ""
    description: str = ""
    portrait: str = ""


class Newcomer(NamedTuple):
    id: str
    system: str
    name: str
    gender: Gender
    sheet: Sheet
    player: str | None
    """A fingerprint."""
    claimed: bool
    approved: bool
    hurt_at: int | None


async def admit(table: Table, newcomers: Iterable[Newcomer], importer: int, chat_id: int, now: int) -> None:
    """A file cannot vouch for anyone, so only the importer's own are theirs at once. The rest wait to be claimed."""
    room, rows = MOST_A_PLAYER - sum(each.owner == importer for each in await list_characters(table)), []
    for each in newcomers:
        is_own = each.player == fingerprint(importer) and room > 0
        room -= is_own
        rows.append(
            CharacterRow(
                table_id=table.id,
                uid=each.id,
                origin_chat=chat_id,
                system=each.system,
                name=each.name,
                gender=each.gender,
                approved=each.approved,
                sheet=each.sheet.model_dump_json(),
                hurt_at=min(each.hurt_at or now, now) if each.sheet.hurt else None,
                owner=importer if is_own else None,
                reserved_for=None if is_own else each.player,
                claimed=each.claimed,
            )
        )
    await CharacterRow.bulk_create(rows)


def profiles_of(characters: Sequence[Character], clans: Iterable[Clan]) -> dict[int, Profile]:
    """By character. Mentors are looked for among `characters`."""
    clan_names: dict[int | None, str] = {clan.id: clan.row.name for clan in clans}
    names: dict[int | None, str] = {each.id: each.row.name for each in characters}
    return {
        row.id: Profile(
            clan_names.get(row.clan_id, ""), names.get(row.mentor_id, ""), row.about or "", row.portrait or ""
        )
        for row in (each.row for each in characters)
    }


async def set_profiles(table: Table, clans: Iterable[Clan], profile: Mapping[str, Profile]) -> None:
    """By character, in one write. All names are spelled as the table has them."""
    if not profile:
        return
    rows = {row.name: row for row in await CharacterRow.filter(table_id=table.id).only("id", "name")}
    clan_ids = {clan.row.name: clan.id for clan in clans}
    for name, (clan, mentor, description, portrait) in profile.items():
        ids = {"clan_id": clan_ids[clan] if clan else None, "mentor_id": rows[mentor].id if mentor else None}
        rows[name].update_from_dict(ids | {"about": description or None, "portrait": portrait or None})
    await save_all([rows[name] for name in profile], "clan_id", "mentor_id", "about", "portrait")

"""Characters that come to a table all at once, from a file."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.play.character import MOST_A_PLAYER, census
from bot.play.table import Table
from bot.storage.models import CharacterRow
from engine.sheet import Gender, Sheet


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

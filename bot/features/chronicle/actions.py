"""What goes into a clan's book: only what any member can read in the chat, and nothing about players."""

from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from bot.campaign.chronicle import count_by_day, raw_entries
from bot.campaign.stores import StoresOwner
from bot.campaign.table import Table
from bot.storage.models import CharacterRow
from engine.rules import AnyRules
from engine.sheet import Gender
from engine.state import Today
from engine.stores import AnyStores

_MOST_ENTRIES = 5000


class Subject(NamedTuple):
    """A character's columns. They are left unread, as reading hundreds would hold up the bot."""

    id: int
    uid: str
    system: str
    name: str
    gender: Gender
    sheet: str
    clan_id: int | None
    mentor_id: int | None
    born_on: int | None
    mother_uid: str | None
    father_uid: str | None
    mate_uid: str | None
    former_names: str
    archived: bool
    portrait: str | None
    look: str | None
    about: str | None


@dataclass(frozen=True)
class Manuscript:
    language: str
    title: str
    clan_id: int | None
    today: Today
    first_day: date
    moons: int
    moon_days: int
    rules: dict[str, AnyRules]
    stores: dict[str, AnyStores]
    """Of the systems that are played."""
    characters: list[Subject]
    """The whole table's, as kin may be in another clan."""
    entries: list[tuple[Any, ...]]
    """As `raw_entries` gives them."""


async def manuscript(table: Table, store_owner: StoresOwner, title: str, language: str, lasting: bool) -> Manuscript:
    rows = await CharacterRow.filter(table_id=table.id, approved=True).order_by("id").values_list(*Subject._fields)
    return Manuscript(
        language,
        title,
        store_owner.clan_id,
        table.today,
        min(await count_by_day(table, store_owner.clan_id), default=table.today.day),
        table.row.moons,
        table.settings.moon_days,
        {name: store_owner.rules(name) for name in store_owner.all_stores},
        {name: store_owner.stores(name) for name in table.systems},
        [Subject(*row) for row in rows],
        await raw_entries(table, store_owner.clan_id, _MOST_ENTRIES, lasting),
    )

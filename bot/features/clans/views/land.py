"""A clan's map."""

from bot.campaign.stores import StoresOwner
from bot.campaign.table import Table
from bot.render.art import Map
from bot.render.face import faces
from bot.render.texts import Texts


def mapped_system(table: Table) -> str | None:
    return next((name for name in table.systems if faces()[name].art.has_map), None)


def map_of(t: Texts, table: Table, store_owner: StoresOwner, title: str) -> Map | None:
    if (system := mapped_system(table)) is None:
        return None
    return faces()[system].art.land(t, title, store_owner.stores(system), table.today, store_owner.rules(system))

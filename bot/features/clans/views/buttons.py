"""The payloads that the clan's screens share."""

from bot.render.payload import Payload, RowId


class AllClans(Payload, route="clans"):
    pass


class NewClan(Payload, route="clan-new"):
    pass


class ManageClan(Payload, route="clan-edit"):
    clan: RowId
    change: str = ""
    value: RowId = 0


class MarkPlace(Payload, route="place"):
    mark: str = ""
    """With none, it asks."""

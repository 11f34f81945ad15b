"""The payloads of a ceremony's screens."""

from bot.render.payload import Payload, RowId


class Grow(Payload, route="grow"):
    character: RowId
    gain: str = ""


class AskForWarrior(Payload, route="warrior"):
    """An earlier release left these in chats."""

    character: RowId


class HoldForWarrior(AskForWarrior, route="ceremony"):
    """Likewise, on the request that followed."""


class OfRank(Payload):
    character: RowId
    rank: str


class TakeRank(OfRank, route="rank"):
    mentor: int = -1
    """0 for none. With -1, it asks if that rank takes one."""
    page: RowId = 0


class MoreNames(OfRank, route="names"):
    turn: RowId


class TakeName(OfRank, route="name"):
    name: str = ""
    """The `name_code` of one that was shown. With none, it is typed."""


class PutOff(Payload, route="rite-off"):
    character: RowId


class Whom(Payload, route="rite-whom"):
    table: RowId
    page: RowId = 0

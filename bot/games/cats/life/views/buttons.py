"""The payloads of a day's buttons."""

from bot.render.address import code
from bot.render.payload import Payload, RowId
from engine.cats.life.situation import Try

ICONS = {"hunt": "🐭", "border": "🐾", "herbs": "🌿", "lesson": "🎓", "camp": "🏕"}


class TakeDuty(Payload, route="duty"):
    duty: str = ""
    """With none, the cat's whole day."""
    character: RowId = 0
    """With none, the presser's."""
    clan: RowId = 0
    """Of the card. A player with several cats acts with one of that clan."""


class Decide(Payload, route="deed"):
    character: RowId
    encounter: str
    choice: str
    bid: str = ""
    """A `bid_code`. With none, the bids are offered if there are several."""


class HuntNow(Payload, route="duty-hunt"):
    character: RowId
    hunts: int
    """So far today, so that a double press is one hunt."""


class Confront(Payload, route="duty-fight"):
    character: RowId
    opponent: str


class Cure(Payload, route="cure"):
    character: RowId
    patient: RowId
    bid: str = ""


class SwitchLife(Payload, route="life"):
    on: bool


def bid_code(each: Try) -> str:
    return code(each.check.choice)[:6]

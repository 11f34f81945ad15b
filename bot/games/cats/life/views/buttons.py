"""The payloads of a day's buttons."""

from bot.render.address import code
from bot.render.buttons import Go
from bot.render.payload import Payload, RowId
from engine.cats.check import Check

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


class CallHealer(Payload, route="care-call"):
    character: RowId
    aloud: bool = False
    """Otherwise it only shows who could help."""


class Tend(Payload, route="care"):
    character: RowId
    patient: RowId
    bid: str = ""
    by_bot: bool = False


class SwitchLife(Payload, route="life"):
    on: bool


def bid_code(check: Check) -> str:
    return code(check.choice)[:6]


def to_healer(character: int, alone: bool) -> Payload:
    """A scene in a group would be one more message in its chat."""
    return Go("heal", character) if alone else CallHealer(character)

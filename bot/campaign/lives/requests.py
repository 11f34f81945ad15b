"""What a character waits to hear from a leader, a GM or another's player. It names characters by uid, and no player."""

from typing import Literal

from engine.model import Frozen

Tie = Literal["mate", "mother", "father", "litter"]


class Ceremony(Frozen):
    """It takes place once it is held and named, in either order."""

    rank: str
    held: bool = False
    name: str = ""
    mentor: str = ""


class Proposal(Frozen):
    tie: Tie
    to: str
    kits: int = 0


class Requests(Frozen):
    ceremony: Ceremony | None = None
    put_off: int = 0
    """The ordinal of the day before which no ceremony is due."""
    proposal: Proposal | None = None
    returning: bool = False
    """From the archive."""

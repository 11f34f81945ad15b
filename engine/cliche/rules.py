"""A table's version of the cliché rules."""

from engine.cliche.content import ClicheContent
from engine.rules import Rules


class ClicheRules(Rules[ClicheContent]):
    tag: str = "cliche.rules"
    house: ClicheContent = ClicheContent()
    luck_nights: int = 3
    """How many nights it takes for a point of lost luck to return."""

"""A table's version of the dragons' rules."""

from engine.dragons.content import DragonContent
from engine.rules import Rules


class DragonRules(Rules[DragonContent]):
    tag: str = "dragons.rules"
    house: DragonContent = DragonContent()
    lasting_wounds: bool = True
    fleeing_takes_turn: bool = True
    recharge: int = 0
    """Turns of its own that a dragon must wait between breaths."""

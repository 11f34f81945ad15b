"""How many dice a fighter rolls."""

from typing import Any

from engine.cliche.content import Shooting
from engine.cliche.sheet import STYLES, Attribute, Cliche, Fighter, Style
from engine.model import Frozen

ATTRIBUTE_OF: dict[Style, Attribute] = {"light": "agility", "medium": "endurance", "heavy": "strength"}
OPEN_GROUND = Shooting()


class Pool(Frozen):
    """Every term of the sum, so that it can be shown."""

    cliche: Cliche
    dice: int
    attributes: int
    luck: int
    bonuses: int
    doubled: bool = False
    changed_group: bool = False
    off_style: int = 1
    """What the pool is divided by, and the damage taken is multiplied by."""
    point_blank: float = 1

    @property
    def undivided(self) -> int:
        cliche = self.dice * (2 if self.doubled else 1)
        return cliche + self.attributes + self.luck + self.bonuses - self.changed_group

    @property
    def size(self) -> int:
        return max(1, int(self.undivided * self.point_blank) // self.off_style)


def pool_of(
    sheet: Fighter, cliche: Cliche, doubled: bool = False, shooting: Shooting = OPEN_GROUND, **terms: Any
) -> Pool:
    """`terms` are further fields of the pool."""
    if cliche == "ranged":
        attributes = int(sheet.agility * shooting.agility + sheet.endurance * shooting.endurance)
    else:
        attributes = getattr(sheet, ATTRIBUTE_OF[cliche])
    return Pool(
        cliche=cliche,
        dice=sheet.track(cliche).current,
        attributes=attributes,
        luck=sheet.luck.current,
        bonuses=sum(bonus.dice for bonus in sheet.bonuses if bonus.suits(cliche)),
        doubled=doubled,
        **terms,
    )


def strongest_cliche(sheet: Fighter) -> Cliche:
    """The largest pool; of equals, the one with the most dice to lose."""
    return max(sheet.trained, key=lambda cliche: (pool_of(sheet, cliche).size, sheet.track(cliche).current))


def off_style(own: Style, group: Style) -> int:
    """1 in one's own style, 2 in a neighbouring one, 3 between light and heavy."""
    return 1 + abs(STYLES.index(own) - STYLES.index(group))

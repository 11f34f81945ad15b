"""A dragon: its health, armour, speed and dice."""

import re
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from engine.dice import Dice
from engine.model import Frozen
from engine.refusal import Refusal
from engine.sheet import Sheet

MOST_DICE = 20
MOST_SIDES = 100
HIGHEST_VALUE = 9999
"""Of health, armour and speed."""

Weapon = Literal["breath", "bite"]


class Roll(Frozen):
    """Some dice of one size. It may be given as text, such as `2d100`."""

    count: int = Field(ge=1, le=MOST_DICE)
    sides: int = Field(ge=2, le=MOST_SIDES)

    @model_validator(mode="before")
    @classmethod
    def _from_notation(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        if not (found := re.fullmatch(r"([0-9]{0,6})[dдк]([0-9]{1,6})", given.strip().lower())):
            raise ValueError("dice are written like 2d100")
        return {"count": int(found[1] or 1), "sides": int(found[2])}

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"

    def thrown(self, dice: Dice) -> tuple[int, ...]:
        return dice.rolls(self.count, self.sides)


class Attack(Frozen):
    hit: Roll
    damage: Roll


class Body(Frozen):
    """What a dragon is born with."""

    full_health: int = Field(ge=1, le=HIGHEST_VALUE)
    armour: int = Field(ge=0, le=HIGHEST_VALUE)
    speed: int = Field(ge=0, le=HIGHEST_VALUE)
    flies: bool = True
    dodge: Roll
    bite: Attack
    breath: Attack | None = None

    @property
    def attacks(self) -> dict[Weapon, Attack]:
        return {"breath": self.breath, "bite": self.bite} if self.breath else {"bite": self.bite}

    @property
    def lands_at(self) -> int:
        return self.full_health // 3

    @property
    def falls_at(self) -> int:
        return self.full_health // 4


class Dragon(Sheet, Body):
    tag: str = "dragons.sheet"
    breed: str = Field("", max_length=24)
    health: int = Field(ge=0, le=HIGHEST_VALUE)

    @model_validator(mode="after")
    def _within_full_health(self) -> Self:
        if self.health > self.full_health:
            raise ValueError("health is above full health")
        return self

    @property
    def hurt(self) -> bool:
        return self.health < self.full_health

    @property
    def harm(self) -> int:
        return self.full_health - self.health

    @property
    def stays_aloft(self) -> bool:
        return self.flies and self.health > self.lands_at

    def with_health(self, health: int) -> Self:
        return self.but(health=max(0, min(health, self.full_health)))

    def ensure_fit(self) -> None:
        if self.health == 0:
            raise Refusal("dragons-refused-spent", then="me")

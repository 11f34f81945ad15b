"""What happens in a duel."""

from typing import Literal

from engine.dragons.sheet import Weapon
from engine.model import Frozen
from engine.state import Event

Fate = Literal["defeated", "killed", "yielded", "fled", "avoided", "withdrawn", "backed_off"]
Ending = Literal["won", "avoided", "harmless", "too_long", "nobody"]


class Ambushed(Event):
    tag: str = "dragons.ambushed"
    seat: int


class Initiative(Event):
    tag: str = "dragons.initiative"
    rolls: tuple[tuple[int, int], ...]
    """Each seat with its roll, the highest first."""
    again: bool = False


class Dash(Frozen):
    seat: int
    roll: int
    speed: int

    @property
    def total(self) -> int:
        return self.roll + self.speed


class Chase(Event):
    tag: str = "dragons.chase"
    fleer: Dash
    pursuers: tuple[Dash, ...]

    @property
    def escaped(self) -> bool:
        return all(self.fleer.total > pursuer.total for pursuer in self.pursuers)


class Blow(Event):
    tag: str = "dragons.blow"
    seat: int
    target: int
    weapon: Weapon
    attack_dice: tuple[int, ...]
    dodge_dice: tuple[int, ...]
    damage_dice: tuple[int, ...] = ()
    armour: int
    health_before: int

    @property
    def hit(self) -> bool:
        return max(self.attack_dice) > max(self.dodge_dice)

    @property
    def damage(self) -> int:
        return max(0, sum(self.damage_dice) - self.armour)

    @property
    def health_left(self) -> int:
        return max(0, self.health_before - self.damage)


class Landed(Event):
    tag: str = "dragons.landed"
    seat: int
    forced: bool


class Fell(Event):
    tag: str = "dragons.fell"
    seat: int
    health_before: int

    @property
    def loss(self) -> int:
        return self.health_before // 2


class Out(Event):
    tag: str = "dragons.out"
    seat: int
    fate: Fate


class Spared(Event):
    tag: str = "dragons.spared"
    seat: int
    absent: bool = False
    """It lives only because its player is not here, and the GM decides its fate."""


class DuelEnded(Event):
    tag: str = "dragons.ended"
    ending: Ending
    winners: tuple[int, ...] = ()

"""What happens in a fight."""

from typing import Literal

from engine.cats.check import Check
from engine.cats.fight.state import Blow, Ending, Fate, Point
from engine.model import Frozen
from engine.state import Event

Mode = Literal["claws", "bite", "flee"]


class Ordered(Event):
    tag: str = "cats.fight.ordered"
    order: tuple[int, ...]
    ambusher: int | None
    strengths: dict[int, tuple[int, int]]
    """By seat: Strength, and its stamina in hand."""
    rolls: dict[int, tuple[int, ...]]


class Waited(Event):
    tag: str = "cats.fight.waited"
    seat: int


class Attacked(Event):
    tag: str = "cats.fight.attacked"
    seat: int
    target: int
    attack: Check
    defence: Check

    @property
    def landed(self) -> bool:
        return self.attack.total >= self.defence.total

    @property
    def double(self) -> bool:
        return self.attack.skill == "swat" and self.attack.total >= 2 * self.defence.total


class Squeezed(Event):
    """A try at joining a tangle."""

    tag: str = "cats.fight.squeezed"
    seat: int
    check: Check
    cats: int

    @property
    def passed(self) -> bool:
        return self.check.total >= self.cats


class Effort(Frozen):
    seat: int
    mode: Mode
    check: Check


class Contested(Event):
    tag: str = "cats.fight.contested"
    efforts: tuple[Effort, ...]

    @property
    def all_fled(self) -> bool:
        return all(effort.mode == "flee" for effort in self.efforts)

    @property
    def best(self) -> Effort | None:
        """None on a tie at the top."""
        highest = max(effort.check.total for effort in self.efforts)
        top = [effort for effort in self.efforts if effort.check.total == highest]
        return top[0] if len(top) == 1 else None


class Untangled(Event):
    tag: str = "cats.fight.untangled"


class Struck(Event):
    tag: str = "cats.fight.struck"
    blow: Blow
    total: int
    strength: int
    damage: int


class Wounded(Event):
    tag: str = "cats.fight.wounded"
    seat: int
    points: tuple[Point, ...]


class Exited(Event):
    tag: str = "cats.fight.exited"
    seat: int
    fate: Fate


class RoundEnded(Event):
    tag: str = "cats.fight.round_ended"
    round: int


class FightEnded(Event):
    tag: str = "cats.fight.ended"
    ending: Ending
    winners: tuple[int, ...] = ()

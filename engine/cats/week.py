"""The pile's week: who brought how much, and whether the table met its goal."""

from datetime import date

from pydantic import Field, NonNegativeInt

from engine.model import Frozen
from engine.state import Event


class Week(Frozen):
    """Prey is counted by its size, in portions."""

    monday: date = date.min
    brought: dict[str, NonNegativeInt] = Field(default_factory=dict)
    """By the hunter's name."""
    eaten: NonNegativeInt = 0
    """Of what was brought this week. It is off the total, or a catch could both feed its hunter and count."""

    @property
    def total(self) -> int:
        return max(0, sum(self.brought.values()) - self.eaten)

    @property
    def standings(self) -> list[tuple[int, str, int]]:
        """Place, name and portions, the best first. Equals share a place."""
        ranked = sorted(self.brought.items(), key=lambda pair: -pair[1])
        amounts = [portions for _, portions in ranked]
        return [(amounts.index(portions) + 1, name, portions) for name, portions in ranked]

    def with_catch(self, hunter: str, size: int) -> "Week":
        return self.but(brought=self.brought | {hunter: self.brought.get(hunter, 0) + size})

    def renamed(self, old: str, new: str) -> "Week":
        others = self.but(brought={name: portions for name, portions in self.brought.items() if name != old})
        return others.with_catch(new, self.brought[old]) if old in self.brought else self


class WeekEnded(Event):
    tag: str = "cats.pile.week"
    week: Week
    goal: int
    streak: int
    """Weeks in a row that the goal has been met, this one included."""

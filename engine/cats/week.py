"""The pile's week: who brought how much, and whether the table met its goal."""

from datetime import date

from pydantic import Field, NonNegativeInt

from engine.model import Frozen
from engine.state import Event

MOST_HUNTERS = 500
"""In the standings: as many as a table has characters. Only deleted cats can make them more."""


class Week(Frozen):
    """Prey is counted by its size, in portions."""

    monday: date = date.min
    brought: dict[str, NonNegativeInt] = Field(default_factory=dict)
    """By the hunter's name."""
    eaten: NonNegativeInt = 0
    """Of what was brought this week. It is off the total, or a catch could both feed its hunter and count."""
    unlisted: NonNegativeInt = 0
    """Brought by those who have dropped off the end of the standings. It still counts."""

    @property
    def total(self) -> int:
        return max(0, sum(self.brought.values()) + self.unlisted - self.eaten)

    @property
    def standings(self) -> list[tuple[int, str, int]]:
        """Place, name and portions, the best first. Equals share a place."""
        places: dict[int, int] = {}
        ranked = enumerate(self._ranked(), 1)
        return [(places.setdefault(portions, place), name, portions) for place, (name, portions) in ranked]

    def with_catch(self, hunter: str, size: int) -> "Week":
        return self.but(brought=self.brought | {hunter: self.brought.get(hunter, 0) + size}).trimmed()

    def trimmed(self) -> "Week":
        if len(self.brought) <= MOST_HUNTERS:
            return self
        ranked = self._ranked()
        dropped = sum(portions for _, portions in ranked[MOST_HUNTERS:])
        return self.but(brought=dict(ranked[:MOST_HUNTERS]), unlisted=self.unlisted + dropped)

    def renamed(self, old: str, new: str) -> "Week":
        others = self.but(brought={name: portions for name, portions in self.brought.items() if name != old})
        return others.with_catch(new, self.brought[old]) if old in self.brought else self

    def _ranked(self) -> list[tuple[str, int]]:
        return sorted(self.brought.items(), key=lambda pair: -pair[1])


class WeekEnded(Event):
    tag: str = "cats.pile.week"
    week: Week
    goal: int
    streak: int
    """Weeks in a row that the goal has been met, this one included."""

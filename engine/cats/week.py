"""The pile's week: who brought how much, and whether the table met its goal."""

from datetime import date
from typing import Literal, TypeVar

from pydantic import Field, NonNegativeInt

from engine.model import Frozen
from engine.rules import ContentId
from engine.state import Event

_T = TypeVar("_T")
MOST_HUNTERS = 500
"""In the standings: as many as a table has characters. Only deleted cats can make them more."""
_Tally = dict[str, dict[ContentId, NonNegativeInt]]
"""By a cat's name, how many of each prey."""


class Week(Frozen):
    """Prey is counted by its size, in portions."""

    monday: date = date.min
    brought: dict[str, NonNegativeInt] = Field(default_factory=dict)
    """By the hunter's name."""
    eaten: NonNegativeInt = 0
    """By a lone player, of this week's. It is off the total, or a catch could both feed its hunter and count."""
    catches: _Tally = Field(default_factory=dict)
    meals: _Tally = Field(default_factory=dict)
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

    def noting(self, tally: Literal["catches", "meals"], name: str, prey: str) -> "Week":
        noted: _Tally = getattr(self, tally)
        if name not in noted and len(noted) >= MOST_HUNTERS:
            return self
        own = noted.get(name, {})
        return self.but(**{tally: noted | {name: own | {prey: own.get(prey, 0) + 1}}})

    def without(self, name: str) -> "Week":
        """What it brought still counts."""
        return self.but(
            brought=_without(self.brought, name),
            unlisted=self.unlisted + self.brought.get(name, 0),
            catches=_without(self.catches, name),
            meals=_without(self.meals, name),
        )

    def trimmed(self) -> "Week":
        if len(self.brought) <= MOST_HUNTERS:
            return self
        ranked = self._ranked()
        dropped = sum(portions for _, portions in ranked[MOST_HUNTERS:])
        return self.but(brought=dict(ranked[:MOST_HUNTERS]), unlisted=self.unlisted + dropped)

    def renamed(self, old: str, new: str) -> "Week":
        week = self.but(catches=_renamed(self.catches, old, new), meals=_renamed(self.meals, old, new))
        if old not in self.brought:
            return week
        return week.but(brought=_without(self.brought, old)).with_catch(new, self.brought[old])

    def _ranked(self) -> list[tuple[str, int]]:
        return sorted(self.brought.items(), key=lambda pair: -pair[1])


class WeekEnded(Event):
    tag: str = "cats.pile.week"
    week: Week
    goal: int
    streak: int
    """Weeks in a row that the goal has been met, this one included."""


def _without(by_name: dict[str, _T], name: str) -> dict[str, _T]:
    return {other: value for other, value in by_name.items() if other != name}


def _renamed(tally: _Tally, old: str, new: str) -> _Tally:
    return {new if name == old else name: counts for name, counts in tally.items()}

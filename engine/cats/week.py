"""The pile's week: who brought how much, and whether the table met its goal."""

from collections import Counter
from collections.abc import Mapping, Set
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
"""By a cat's uid, how many of each prey."""


class Week(Frozen):
    """Prey is counted by its size, in portions."""

    monday: date = date.min
    brought: dict[str, NonNegativeInt] = Field(default_factory=dict)
    """By the hunter's uid."""
    eaten: NonNegativeInt = 0
    """By a lone player, of this week's. It is off the total, or a catch could both feed its hunter and count."""
    catches: _Tally = Field(default_factory=dict)
    meals: _Tally = Field(default_factory=dict)
    unlisted: NonNegativeInt = 0
    """Brought by those who are gone, or have dropped off the end of the standings. It still counts."""

    @property
    def total(self) -> int:
        return max(0, sum(self.brought.values()) + self.unlisted - self.eaten)

    @property
    def standings(self) -> list[tuple[int, str, int]]:
        """Place, uid and portions, the best first. Equals share a place."""
        places: dict[int, int] = {}
        ranked = enumerate(self._ranked(), 1)
        return [(places.setdefault(portions, place), uid, portions) for place, (uid, portions) in ranked]

    def with_catch(self, hunter: str, prey: str, size: int) -> "Week":
        if not hunter:
            return self.but(unlisted=self.unlisted + size)
        brought = self.brought | {hunter: self.brought.get(hunter, 0) + size}
        return self.but(brought=brought).trimmed().noting("catches", hunter, prey)

    def noting(self, tally: Literal["catches", "meals"], uid: str, prey: str) -> "Week":
        noted: _Tally = getattr(self, tally)
        if uid not in noted and len(noted) >= MOST_HUNTERS:
            return self
        own = noted.get(uid, {})
        return self.but(**{tally: noted | {uid: own | {prey: own.get(prey, 0) + 1}}})

    def without(self, cats: Set[str]) -> "Week":
        """What they brought still counts."""
        return self.rekeyed({uid: uid for uid in (*self.brought, *self.catches, *self.meals) if uid not in cats})

    def share_of(self, cats: Set[str]) -> "Week":
        return self.rekeyed({uid: uid for uid in cats}).but(eaten=0, unlisted=0)

    def rekeyed(self, keys: Mapping[str, str]) -> "Week":
        """Those who have no new key are no longer listed."""
        gone = sum(portions for key, portions in self.brought.items() if key not in keys)
        listed = {name: _rekeyed(getattr(self, name), keys) for name in ("brought", "catches", "meals")}
        return self.but(unlisted=self.unlisted + gone, **listed)

    def merged(self, other: "Week") -> "Week":
        if self.monday != other.monday:
            return max(self, other, key=lambda week: week.monday)
        return self._plus(other, 1).trimmed()

    def less(self, other: "Week") -> "Week":
        return self._plus(other, -1) if self.monday == other.monday else self

    def _plus(self, other: "Week", sign: int) -> "Week":
        def tally(ours: _Tally, theirs: _Tally) -> _Tally:
            sums = {uid: _sum(ours.get(uid, {}), theirs.get(uid, {}), sign) for uid in ours | theirs}
            return {uid: counts for uid, counts in sums.items() if counts}

        return self.but(
            brought=_sum(self.brought, other.brought, sign),
            eaten=max(0, self.eaten + sign * other.eaten),
            unlisted=max(0, self.unlisted + sign * other.unlisted),
            catches=tally(self.catches, other.catches),
            meals=tally(self.meals, other.meals),
        )

    def trimmed(self) -> "Week":
        if len(self.brought) <= MOST_HUNTERS:
            return self
        ranked = self._ranked()
        dropped = sum(portions for _, portions in ranked[MOST_HUNTERS:])
        return self.but(brought=dict(ranked[:MOST_HUNTERS]), unlisted=self.unlisted + dropped)

    def _ranked(self) -> list[tuple[str, int]]:
        return sorted(self.brought.items(), key=lambda pair: -pair[1])


class WeekEnded(Event):
    tag: str = "cats.pile.week"
    week: Week
    goal: int
    streak: int
    """Weeks in a row that the goal has been met, this one included."""


def _rekeyed(values: dict[str, _T], keys: Mapping[str, str]) -> dict[str, _T]:
    return {keys[key]: value for key, value in values.items() if key in keys}


def _sum(ours: Mapping[str, int], theirs: Mapping[str, int], sign: int) -> dict[str, int]:
    return dict(Counter(ours) + Counter(theirs) if sign > 0 else Counter(ours) - Counter(theirs))

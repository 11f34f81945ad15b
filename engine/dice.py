"""Sources of chance. The rules never make their own."""

import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")


class Dice(ABC):
    @abstractmethod
    def between(self, low: int, high: int) -> int:
        """An even draw, both ends included."""

    def roll(self, sides: int) -> int:
        return self.between(1, sides)

    def rolls(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple([self.between(1, sides) for _ in range(count)])

    def pick(self, items: Sequence[T]) -> T:
        """One of `items`, by a roll of 1 to their number. A single item needs no roll."""
        return items[self.roll(len(items)) - 1 if len(items) > 1 else 0]

    def weighted(self, weights: Mapping[T, int]) -> T:
        return self.pick([item for item, weight in weights.items() for _ in range(weight)])


class LiveDice(Dice):
    """Unpredictable, or repeatable when given a seed."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def between(self, low: int, high: int) -> int:
        return self._random.randrange(low, high + 1)


class RecordingDice(Dice):
    def __init__(self, source: Dice) -> None:
        self._source = source
        self.drawn: list[int] = []

    def between(self, low: int, high: int) -> int:
        self.drawn.append(self._source.between(low, high))
        return self.drawn[-1]


class ScriptError(Exception):
    """The rules asked for a draw that the script does not hold."""


class ScriptedDice(Dice):
    def __init__(self, draws: Iterable[int]) -> None:
        self.left = deque(draws)

    def between(self, low: int, high: int) -> int:
        if not self.left:
            raise ScriptError(f"no draw is left for {low}-{high}")
        if not low <= self.left[0] <= high:
            raise ScriptError(f"{self.left[0]} is not within {low}-{high}")
        return self.left.popleft()


@lru_cache(maxsize=4096)
def chance_to_meet(total: int, low: int, high: int) -> Fraction:
    """That `total` meets a difficulty drawn evenly from `low` to `high`."""
    span = high - low + 1
    return Fraction(max(0, min(span, total - low + 1)), span)

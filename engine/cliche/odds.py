"""Exact chances for pools of d6, counted as whole numbers of ways."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb, prod
from typing import NamedTuple


class Hand(NamedTuple):
    """What a side rolls: dice that count in full, and helpers' dice that count only as sixes."""

    dice: int
    helping: int = 0


@lru_cache(maxsize=256)
def ways(hand: Hand) -> tuple[int, ...]:
    """By total, the number of rolls that give it."""
    counts = [0] * (6 * hand.helping + 1)
    counts[::6] = [comb(hand.helping, sixes) * 5 ** (hand.helping - sixes) for sixes in range(hand.helping + 1)]
    for _ in range(hand.dice):
        # One more die: each total is reached from the six totals below it.
        running = list(accumulate([0] * 7 + counts + [0] * 5))
        counts = [high - low for low, high in zip(running, running[6:], strict=False)]
    return tuple(counts)


def _ways_to_top(hands: Sequence[Hand]) -> list[int]:
    """For each hand, the rolls of all the hands in which it alone is the highest."""
    highest = max(len(ways(hand)) for hand in hands)
    below = [list(accumulate([0, *ways(hand), *[0] * highest])) for hand in hands]
    return [
        sum(
            count * prod(rival[total] for other, rival in enumerate(below) if other != own)
            for total, count in enumerate(ways(hand))
        )
        for own, hand in enumerate(hands)
    ]


@lru_cache(maxsize=4096)
def chances(*hands: Hand) -> tuple[Fraction, ...]:
    """Each hand's chance of winning a round, in which a tie for the top is rolled again."""
    wins = _ways_to_top(hands)
    return tuple(Fraction(count, sum(wins)) for count in wins)


def chance_to_win(dice: int, against: int) -> Fraction:
    return chances(Hand(dice), Hand(against))[0]

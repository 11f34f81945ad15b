"""Chances for pools of d6, counted as whole numbers of ways."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb, perm
from operator import mul
from typing import NamedTuple


class PanelView(NamedTuple):
    """What a side rolls: dice that count in full, and helpers' dice that count only as sixes."""

    dice: int
    helping: int = 0


@lru_cache(maxsize=256)
def ways(view: PanelView) -> tuple[int, ...]:
    """By total, the number of rolls that give it."""
    dice, helping = view
    # These are the coefficients of P = (1 + x + ... + x^5)^dice * (5 + x^6)^helping, shifted by `dice`. From
    # P' = P * (dice / (1 - x) - 6 * dice * x^5 / (1 - x^6) + 6 * helping * x^5 / (5 + x^6)), each one follows from
    # three running sums of those before it: of P / (1 - x), of P / (1 - x^6) and of P / (5 + x^6).
    counts, below = [5**helping], 0
    by_sixes, by_helpers = [0] * 6, [0] * 6
    for last in range(5 * dice + 6 * helping):
        count, place, earlier = counts[last], last % 6, (last + 1) % 6
        below += count
        by_sixes[place] += count
        by_helpers[place] = (count - by_helpers[place]) // 5 if helping else 0
        counts.append((dice * (below - 6 * by_sixes[earlier]) + 6 * helping * by_helpers[earlier]) // (last + 1))
    return (*[0] * dice, *counts)


def _ways_to_top(hands: Sequence[PanelView]) -> list[int]:
    """For each hand, the rolls of all the hands in which it alone is the highest."""
    highest = max(len(ways(view)) for view in hands)
    below = [list(accumulate([0, *ways(view), *[0] * (highest - len(ways(view)))])) for view in hands]
    wins = []
    for own, view in enumerate(hands):
        counts: Iterable[int] = ways(view)
        for rival in (*below[:own], *below[own + 1 :]):
            counts = map(mul, counts, rival)
        wins.append(sum(counts))
    return wins


@lru_cache(maxsize=4096)
def chances(*hands: PanelView) -> tuple[Fraction, ...]:
    """Each hand's chance of winning a round, in which a tie for the top is rolled again."""
    wins = _ways_to_top(hands)
    return tuple(Fraction(count, sum(wins)) for count in wins)


@lru_cache(maxsize=4096)
def chance_to_win(dice: int, against: int) -> Fraction:
    """As `chances` gives it for two plain hands, without counting every total."""
    # A die falls as 7 less itself would, so the smaller pool wins as often as all the dice together stay below this.
    count, tie = dice + against, 7 * min(dice, against)
    below, up_to = _ways_around(count, tie)
    smaller_wins = Fraction(below, 6**count - (up_to - below))
    return smaller_wins if dice < against else 1 - smaller_wins


@lru_cache(maxsize=4096)
def chance_to_trail(own: PanelView, rival: PanelView, margin: int, or_doubled: bool = False) -> float:
    """That one roll of the rival's is higher by `margin` or more or, with `or_doubled`, at least twice as high."""
    reached, chance = _chances_to_reach(rival), 0.0
    for total, (at_least, above) in enumerate(pairwise(_chances_to_reach(own))):
        needed = total + max(1, min(margin, total) if or_doubled else margin)
        if needed >= len(reached):
            break
        chance += (at_least - above) * reached[needed]
    return chance


@lru_cache(maxsize=256)
def _chances_to_reach(view: PanelView) -> tuple[float, ...]:
    """By total, up to the first that is out of reach."""
    rolls = 6 ** (view.dice + view.helping)
    return tuple(reversed([count / rolls for count in accumulate(reversed(ways(view)), initial=0)]))


def _ways_around(count: int, total: int) -> tuple[int, int]:
    """The rolls below that total, and those up to it: by inclusion and exclusion of dice that would show over 6."""
    below = up_to = over = 0
    term = comb(total, count)
    while term:
        up_to += term
        below += term * (total - count) // total
        if total - count < 6:
            break
        term = term * ((over - count) * perm(total - count, 6)) // ((over + 1) * perm(total, 6))
        over, total = over + 1, total - 6
    return below, up_to

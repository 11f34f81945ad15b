"""The checks that a cat can pay for, searched by arithmetic.

Twenty knacks make 1,351 sets, each with up to sixteen bids. So the bid that a set needs is worked out rather than
tried, and only an answer becomes a Check. Ties fall as they would in the order of `affordable_checks`.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from engine.cats.check import MOST_KNACKS_AT_ONCE, Check, knacks_for, make_check, unmatched
from engine.cats.content import CatContent
from engine.cats.sheet import ABILITIES, HIGHEST_SCORE, Cat, Skill

Worth = Callable[[int], int]
"""What a total achieves. It never falls as the total grows."""
_ANY_PRICE = len(ABILITIES) * HIGHEST_SCORE


class _Set(NamedTuple):
    """Knacks used together."""

    knacks: tuple[str, ...]
    bonus: int
    price: int
    cost: tuple[int, ...]
    """By pool, the check's own first."""


class _Bid(NamedTuple):
    price: int
    worth: int
    cost: tuple[int, ...]
    points: int
    knacks: tuple[str, ...]


class Bids:
    """Of one cat on one check, with all its knacks for that skill unless `knacks` names others."""

    def __init__(
        self, cat: Cat, content: CatContent, skill: Skill | None, knacks: tuple[str, ...] | None = None
    ) -> None:
        self._cat, self._content, self._skill = cat, content, skill
        self.free = make_check(cat, content, skill)
        """With no bid and no knack."""
        self._base = self.free.total
        if knacks is None:
            knacks = knacks_for(cat, content, skill) if skill else ()
        pools = sorted(ABILITIES, key=lambda pool: pool != self.free.ability)
        self._own, second, third = (cat.pool(pool).in_hand for pool in pools)
        used = {knack: content.knacks[knack] for knack in knacks}
        sets = _sets(tuple((name, pools.index(each.pool), each.cost, each.bonus) for name, each in used.items()))
        self._sets = [
            each for each in sets if each.cost[0] <= self._own and each.cost[1] <= second and each.cost[2] <= third
        ]

    def best_total(self, most_price: int = _ANY_PRICE) -> int:
        return self._base + max(
            bonus + min(self._own - cost[0], most_price - price)
            for _, bonus, price, cost in self._sets
            if price <= most_price
        )

    def highest(self, most_bid: int) -> Check:
        """The highest check that bids no more than that, whatever its knacks cost."""
        best = max(self._sets, key=lambda each: each.bonus + min(most_bid, self._own - each.cost[0]))
        return self._check(min(most_bid, self._own - best.cost[0]), best.knacks)

    def reaching(self, total: int) -> Check:
        """The cheapest check of at least that total, which must be within reach."""
        lack = total - self._base
        able = (each for each in self._sets if lack - each.bonus <= self._own - each.cost[0])
        best = min(able, key=lambda each: each.price + max(0, lack - each.bonus))
        return self._check(max(0, lack - best.bonus), best.knacks)

    def cheapest(self, worth: Worth, most_price: int = _ANY_PRICE) -> list[Check]:
        """By price, without each check that another matches in worth for fewer points or for the same ones."""
        bids = sorted(self._steps(worth, most_price), key=lambda bid: (bid.price, -bid.worth, len(bid.knacks)))
        return [self._check(bid.points, bid.knacks) for bid in unmatched((bid, *bid[:3]) for bid in bids)]

    def thriftiest(self, worth: Worth) -> list[Check]:
        """By price, without each check that another matches in worth for no more of any pool."""
        bids = sorted(self._steps(worth), key=lambda bid: (bid.price, -bid.worth))
        # A bit for each check that is kept, so that one AND compares a bid with them all.
        as_good = dict.fromkeys((bid.worth for bid in bids), 0)
        first, second, third = as_cheap = [[0] * (HIGHEST_SCORE + 1) for _ in ABILITIES]
        kept: list[Check] = []
        for _, value, cost, points, knacks in bids:
            if as_good[value] & first[cost[0]] & second[cost[1]] & third[cost[2]]:
                continue
            bit = 1 << len(kept)
            kept.append(self._check(points, knacks))
            as_good = {level: bits | bit if level <= value else bits for level, bits in as_good.items()}
            for pool, least in zip(as_cheap, cost, strict=True):
                pool[least:] = [bits | bit for bits in pool[least:]]
        return kept

    def _steps(self, worth: Worth, most_price: int = _ANY_PRICE) -> Iterator[_Bid]:
        """Each set with no bid, and with each bid at which its worth rises. Any other bid wastes a point."""
        worths = [worth(total) for total in range(self._base, self.best_total(most_price) + 1)]
        rises = [extra for extra in range(1, len(worths)) if worths[extra] > worths[extra - 1]]
        for knacks, bonus, price, cost in (each for each in self._sets if each.price <= most_price):
            yield _Bid(price, worths[bonus], cost, 0, knacks)
            most_points = min(self._own - cost[0], most_price - price)
            for extra in rises:
                if 0 < (points := extra - bonus) <= most_points:
                    yield _Bid(price + points, worths[extra], (cost[0] + points, cost[1], cost[2]), points, knacks)

    def _check(self, points: int, knacks: tuple[str, ...]) -> Check:
        return make_check(self._cat, self._content, self._skill, points, knacks)


def search_effort(cat: Cat) -> int:
    """About what it takes to choose that cat's bid, for `Kind.effort`. It follows the number of its sets."""
    return 1 + comb(len(cat.knacks), MOST_KNACKS_AT_ONCE) // 50


@lru_cache(maxsize=64)
def _sets(knacks: tuple[tuple[str, int, int, int], ...]) -> tuple[_Set, ...]:
    """From each knack's id, pool, cost and bonus. Of sets that cost the same, a later one must give more."""
    best: dict[tuple[int, ...], int] = {}
    found = []
    for size in range(MOST_KNACKS_AT_ONCE + 1):
        for used in combinations(knacks, size):
            by_pool, bonus = [0, 0, 0], 0
            for _, pool, points, gives in used:
                by_pool[pool] += points
                bonus += gives
            if bonus > best.get(cost := tuple(by_pool), -1) and max(cost) <= HIGHEST_SCORE:
                best[cost] = bonus
                found.append(_Set(tuple([knack[0] for knack in used]), bonus, sum(cost), cost))
    return tuple(found)

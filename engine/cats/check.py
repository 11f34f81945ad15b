"""A check: ability + skill + stamina bid + knacks."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import combinations
from typing import TypeVar

from engine.cats.content import CatContent, CheckName
from engine.cats.sheet import Ability, Cat, Skill
from engine.model import Frozen
from engine.prompt import Choice, number

KNACK = "knack."
MOST_KNACKS_AT_ONCE = 3

_T = TypeVar("_T")


class Check(Frozen):
    """Every term of one check, so that it can be shown as a sum and paid for."""

    skill: Skill | None
    ability: Ability
    score: int
    level: int
    bid: int
    knacks: dict[str, int]
    """The bonus of each knack used."""
    cost: dict[Ability, int]

    @property
    def total(self) -> int:
        return self.score + self.level + self.bid + sum(self.knacks.values())

    @property
    def price(self) -> int:
        return sum(self.cost.values())

    @property
    def choice(self) -> Choice:
        return {"bid": self.bid, **{KNACK + knack: 1 for knack in self.knacks}}

    def shortfall(self, cat: Cat) -> Ability | None:
        """A pool that cannot pay for it."""
        return next((pool for pool, points in self.cost.items() if points > cat.pool(pool).in_hand), None)

    def paid(self, cat: Cat) -> Cat:
        for pool, points in self.cost.items():
            cat = cat.shifted(pool, spent=points)
        return cat

    def faints(self, cat: Cat) -> bool:
        return cat.hurt and self.price >= cat.in_hand

    def takes_last_point(self, cat: Cat) -> bool:
        return self.price > 0 and self.price >= cat.in_hand


def knacks_for(cat: Cat, content: CatContent, *checks: CheckName) -> tuple[str, ...]:
    """The cat's knacks that help any of those checks. One that the table has since dropped helps none."""
    return tuple(knack for knack in cat.knacks if knack in content.knacks and content.knacks[knack].check in checks)


def make_check(cat: Cat, content: CatContent, skill: Skill | None, bid: int = 0, knacks: Iterable[str] = ()) -> Check:
    """With no skill it is bare Strength, as for damage."""
    ability: Ability = content.skills[skill] if skill else "strength"
    used = {knack: content.knacks[knack] for knack in knacks}
    cost: dict[Ability, int] = {ability: bid}
    for knack in used.values():
        cost[knack.pool] = cost.get(knack.pool, 0) + knack.cost
    return Check(
        skill=skill,
        ability=ability,
        score=cat.pool(ability).score,
        level=cat.skill(skill) if skill else 0,
        bid=bid,
        knacks={knack_id: knack.bonus for knack_id, knack in used.items()},
        cost={pool: points for pool, points in cost.items() if points > 0},
    )


def chosen_check(cat: Cat, content: CatContent, skill: Skill | None, choice: Choice) -> Check:
    """The inverse of `Check.choice`."""
    knacks = [knack for knack in cat.knacks if choice.get(KNACK + knack)]
    return make_check(cat, content, skill, number(choice, "bid"), knacks)


def affordable_checks(cat: Cat, content: CatContent, skill: Skill | None, knacks: tuple[str, ...]) -> Iterator[Check]:
    """Every bid, with every set of up to three of `knacks`, that the cat can pay for. Play asks `Bids` instead."""
    for size in range(min(len(knacks), MOST_KNACKS_AT_ONCE) + 1):
        for used in combinations(knacks, size):
            bid = 0
            while not (check := make_check(cat, content, skill, bid, used)).shortfall(cat):
                yield check
                bid += 1


def cheapest(checks: Iterable[Check], worth: Callable[[Check], int]) -> list[Check]:
    """By price, leaving out each check that another matches in worth for fewer points or for the same ones."""
    ranked = sorted(checks, key=lambda check: (check.price, -worth(check), len(check.knacks)))
    return unmatched((check, check.price, worth(check), frozenset(check.cost.items())) for check in ranked)


def unmatched(offers: Iterable[tuple[_T, int, int, Hashable]]) -> list[_T]:
    """What `cheapest` keeps of offers in its order, each given with its price, its worth and its cost by pool."""
    kept: dict[Hashable, _T] = {}
    best_by_price: dict[int, int] = {}
    to_beat = None
    for offer, price, worth, cost in offers:
        if price not in best_by_price:
            to_beat, best_by_price[price] = max(best_by_price.values(), default=None), worth
        if to_beat is None or worth > to_beat:
            kept.setdefault(cost, offer)
    return list(kept.values())

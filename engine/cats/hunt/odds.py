"""What a hunter may hope for of each prey, before choosing one."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from engine.cats.bids import Bids
from engine.cats.hunt.events import STAGES
from engine.cats.hunt.state import HuntState
from engine.cats.sheet import ABILITIES, Skill
from engine.dice import chance_to_meet

_Points = tuple[int, ...]
"""By ability."""
_MOST_PLANS = 12
"""Kept after each stage, so that the search stays small for a cat with every knack."""


def prey_odds(state: HuntState, prey_ids: Iterable[str]) -> dict[str, Fraction]:
    """The chance to pass all four stages at one try each, sharing the stamina in hand well between them."""
    cat = state.cat
    in_hand = tuple(cat.pool(ability).in_hand for ability in ABILITIES)

    @cache
    def bids(skill: Skill) -> tuple[Bids, int]:
        found = Bids(cat, state.rules.content, skill)
        return found, found.best_total()

    @cache
    def tries(skill: Skill, low: int, high: int) -> dict[_Points, float]:
        found, best = bids(skill)
        checks = (found.reaching(total) for total in range(low, min(high, best) + 1))
        return {
            tuple(check.cost.get(ability, 0) for ability in ABILITIES): float(chance_to_meet(check.total, low, high))
            for check in checks
        }

    def odds(hunt: HuntState) -> Fraction:
        plans = {in_hand: 1.0}
        for stage in STAGES:
            ways = [way for skill in hunt.skills(stage) for way in tries(skill, *hunt.difficulty(stage, skill)).items()]
            plans = _after(plans, ways, spare=int(cat.hurt))
        return Fraction(max(plans.values(), default=0)).limit_denominator(10_000)

    return {prey_id: odds(state.but(prey_id=prey_id)) for prey_id in prey_ids}


def _after(plans: dict[_Points, float], ways: list[tuple[_Points, float]], spare: int) -> dict[_Points, float]:
    """By the points left, the best chance so far. Of too many, the likeliest and the thriftiest go on."""
    found: dict[_Points, float] = {}
    for (strength, intelligence, spirit), so_far in plans.items():
        for cost, chance in ways:
            left = (strength - cost[0], intelligence - cost[1], spirit - cost[2])
            if min(left) >= 0 and sum(left) >= spare and so_far * chance > found.get(left, 0):
                found[left] = so_far * chance
    likeliest = sorted(found, key=lambda left: (found[left], sum(left)))[-_MOST_PLANS:]
    return {left: found[left] for left in (*likeliest, *sorted(found, key=sum)[-_MOST_PLANS:])}

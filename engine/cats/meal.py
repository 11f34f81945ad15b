"""Eating, which returns spent points and never lost ones."""

from engine.cats.content import Prey
from engine.cats.rules import CatRules
from engine.cats.sheet import ABILITIES, Cat
from engine.refusal import Refusal


def can_eat(cat: Cat, rules: CatRules) -> bool:
    return cat.spent > 0 and cat.today.meals < rules.meals_a_day


def ensure_can_eat(cat: Cat, rules: CatRules) -> None:
    if cat.today.meals >= rules.meals_a_day:
        raise Refusal("cats-refused-eaten-enough", most=rules.meals_a_day)
    if not cat.spent:
        raise Refusal("cats-refused-not-hungry")


def points_returned(cat: Cat, prey: Prey) -> int:
    return cat.spent if prey.meal == "all" else min(cat.spent, prey.meal)


def eat(cat: Cat, prey: Prey) -> Cat:
    """Point by point, to whichever pool has most spent."""
    for _ in range(points_returned(cat, prey)):
        spent = {ability: cat.pool(ability).spent for ability in ABILITIES}
        cat = cat.shifted(max(spent, key=spent.__getitem__), spent=-1)
    return cat.but(today=cat.today.but(meals=cat.today.meals + 1), near_death=cat.near_death and cat.fainted)

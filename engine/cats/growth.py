"""Experience."""

from engine.cats.rules import CatRules
from engine.cats.sheet import Cat

MOST_A_DAY = 3


def with_experience(cat: Cat, rules: CatRules) -> Cat:
    """After a catch, a fight in which it dealt damage, or a successful healing."""
    if not rules.growth or cat.today.experience >= MOST_A_DAY:
        return cat
    return cat.but(experience=cat.experience + 1, today=cat.today.but(experience=cat.today.experience + 1))

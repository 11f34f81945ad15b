"""The exact chances of a duel. They are counted, not enumerated, so any legal sheet is quick."""

from fractions import Fraction
from functools import lru_cache
from math import comb, prod

from engine.dragons.sheet import Attack, Dragon, Roll

D100 = 100


@lru_cache(maxsize=1024)
def chance_to_hit(attack: Roll, dodge: Roll) -> Fraction:
    """That the highest attack die is above the highest dodge die."""
    ways = sum(
        (top**attack.count - (top - 1) ** attack.count) * min(top - 1, dodge.sides) ** dodge.count
        for top in range(1, attack.sides + 1)
    )
    return Fraction(ways, attack.sides**attack.count * dodge.sides**dodge.count)


@lru_cache(maxsize=1024)
def chance_to_flee(speed: int, pursuers: tuple[int, ...]) -> Fraction:
    """That one d100 plus `speed` is above each pursuer's own d100 plus its speed."""
    ways = sum(
        prod(max(0, min(D100, roll + speed - pursuer - 1)) for pursuer in pursuers) for roll in range(1, D100 + 1)
    )
    return Fraction(ways, D100 ** (1 + len(pursuers)))


@lru_cache(maxsize=1024)
def mean_damage(damage: Roll, armour: int) -> Fraction:
    """Of a blow that hits."""
    count, sides = damage.count, damage.sides
    # Over all rolls, what the totals below the armour lack of it: by inclusion and exclusion of dice past their top.
    lacking = sum(
        (-1) ** over * comb(count, over) * comb(max(0, armour - over * sides), count + 1) for over in range(count + 1)
    )
    return Fraction(count * (sides + 1), 2) - armour + Fraction(lacking, sides**count)


def expected_damage(attack: Attack, target: Dragon) -> Fraction:
    return chance_to_hit(attack.hit, target.dodge) * mean_damage(attack.damage, target.armour)


def heaviest_blow(attacker: Dragon, target: Dragon) -> int:
    return max(0, max(each.damage.count * each.damage.sides for each in attacker.attacks.values()) - target.armour)

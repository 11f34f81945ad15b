"""The chances of a duel. They are counted, not enumerated, so any legal sheet is quick."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb, prod
from operator import mul, sub

from engine.dragons.sheet import Attack, Dragon, Roll

D100 = 100
_STEPS = 64
"""Several blows are added up in this many steps of the health that they must take, each rounded up."""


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


def chance_to_take(health: int, target: Dragon, attackers: Sequence[Iterable[Attack]]) -> float:
    """At most, that one attack by each of them, whichever it picks, takes that much between them."""
    steps = min(health, _STEPS)
    least = [step * health // steps + 1 for step in range(steps)]
    # By the number of steps, from none: the chance that the attackers so far take at least that many.
    taken = [1.0] + [0.0] * steps
    for attacks in attackers:
        each = [_chances_to_deal(attack, target, least) for attack in attacks]
        reached = [1.0, *map(max, zip(*each, strict=True))]
        exactly = [more - most for more, most in pairwise(reached)]
        taken = [reached[step] + sum(map(mul, exactly[:step], taken[step:0:-1])) for step in range(steps + 1)]
    return min(1.0, taken[steps])


def _chances_to_deal(attack: Attack, target: Dragon, damages: Iterable[int]) -> list[float]:
    hit, totals = float(chance_to_hit(attack.hit, target.dodge)), _chances_to_reach(attack.damage)
    return [hit * totals[damage + target.armour] if damage + target.armour < len(totals) else 0 for damage in damages]


@lru_cache(maxsize=64)
def _chances_to_reach(roll: Roll) -> tuple[float, ...]:
    """By total, the chance to roll at least that."""
    ways = [1]
    for _ in range(roll.count):
        sums = list(accumulate([0, *ways, *[0] * (roll.sides - 1)]))
        ways = list(map(sub, sums, [*[0] * roll.sides, *sums]))
    rolls = sum(ways)
    return tuple(reversed([count / rolls for count in accumulate(reversed(ways))]))

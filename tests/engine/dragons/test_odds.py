"""The odds are exact: they match the worked values, and icepool on any sheet."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.dragons.odds import chance_to_flee, chance_to_hit, mean_damage
from engine.dragons.sheet import MOST_DICE, MOST_SIDES, Roll
from tests.engine.dragons.dragons import RED, ROLLS

LARGEST = Roll(count=MOST_DICE, sides=MOST_SIDES)
SPEEDS = st.integers(100, 240)
briefly = settings(max_examples=20, derandomize=True, deadline=None)


def highest(roll):
    return icepool.d(roll.sides).highest(roll.count)


def test_the_worked_chances():
    assert chance_to_hit(RED.breath.hit, RED.dodge) == Fraction(2314389, 3906250)
    assert chance_to_hit(RED.bite.hit, RED.dodge) == Fraction(6567, 20000)
    assert chance_to_flee(140, (200,)) == Fraction(39, 500)


@briefly
@given(ROLLS, ROLLS)
@example(LARGEST, LARGEST)
def test_the_chance_to_hit_agrees_with_icepool(attack, dodge):
    assert chance_to_hit(attack, dodge) == (highest(attack) > highest(dodge)).probability(True)


@briefly
@given(SPEEDS, st.lists(SPEEDS, min_size=1, max_size=7).map(tuple))
def test_the_chance_to_flee_agrees_with_icepool(speed, pursuers):
    fastest = icepool.highest([icepool.d100 + pursuer for pursuer in pursuers])
    assert chance_to_flee(speed, pursuers) == (icepool.d100 + speed > fastest).probability(True)


@pytest.mark.parametrize(("dice", "armour"), [("10d10", 30), ("7d20", 0), ("1d2", 1), ("8d10", 80), ("20d12", 140)])
def test_mean_damage_agrees_with_icepool(dice, armour):
    roll = Roll.model_validate(dice)
    assert mean_damage(roll, armour) == (roll.count @ icepool.d(roll.sides)).map(lambda x: max(0, x - armour)).mean()


def test_mean_damage_of_the_largest_roll_without_armour_is_its_average():
    assert mean_damage(LARGEST, 0) == Fraction(MOST_DICE * (MOST_SIDES + 1), 2)

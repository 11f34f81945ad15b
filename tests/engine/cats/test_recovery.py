from datetime import timedelta

import pytest

from engine.cats.recovery import after_night
from engine.dice import ScriptedDice
from tests.engine.cats.cats import cat

HURT = cat((3, 1, 2), (4, 4), (4, 3, 1))


@pytest.mark.parametrize(
    ("draw", "after"), [(1, cat((3, 0, 1), 4, (4, 0, 1))), (2, cat((3, 0, 1), 4, (4, 0, 1))), (3, cat((3, 0, 2)))]
)
def test_a_night_returns_all_spent_points_and_one_lost_point_drawn_evenly(draw, after):
    assert after_night(HURT, timedelta(hours=12), ScriptedDice([draw])) == after


def test_a_wound_under_12_hours_old_waits_for_the_next_night():
    rested = after_night(HURT, timedelta(hours=11, minutes=59), ScriptedDice([]))
    assert (rested.spent, rested.wounds) == (0, 3)


def test_a_cat_near_death_wakes_with_its_first_point_in_hand():
    rested = after_night(HURT.but(near_death=True), timedelta(), ScriptedDice([]))
    assert (HURT.fainted, rested.fainted, rested.near_death) == (True, False, False)

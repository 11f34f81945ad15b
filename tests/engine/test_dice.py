import pytest

from engine.dice import LiveDice


@pytest.mark.parametrize("seed", [None, 1], ids=["unseeded", "seeded"])
@pytest.mark.parametrize("sides", [1, 2, 6, 20])
def test_a_die_shows_every_face_and_no_other(seed, sides):
    """Fair dice miss a face in so many rolls less than once in 10^40 runs."""
    assert set(LiveDice(seed).rolls(2000, sides)) == set(range(1, sides + 1))

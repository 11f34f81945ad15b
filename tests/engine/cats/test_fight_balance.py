"""The ready builds against each other. docs/balance.md publishes the table."""

from itertools import combinations, combinations_with_replacement
from pathlib import Path

import pytest

from engine.cats.content import CatContent
from engine.cats.system import SYSTEM
from engine.referee.simulate import match_setup, play, summarise

BALANCE = Path(__file__).parents[3] / "docs" / "balance.md"
RULES = SYSTEM.rules()
FIGHTERS = ("fighter", "wrestler", "swift")
BUILDS = (*FIGHTERS, "hunter", "healer")
RIVALS = (*BUILDS, "partner")
PAIRINGS = [pair for pair in combinations_with_replacement(RIVALS, 2) if pair[0] in BUILDS]
QUICK = ("fighter", "wrestler")


def score(first, second):
    opening = SYSTEM.openings(RULES)[0]
    setup = match_setup(SYSTEM, RULES, opening.kind, opening.terms, [[first], [second]])
    return tuple(rate.count for rate in summarise(play(setup, 100, seed=1), 2).wins)


def published(first, second):
    row = next(line for line in BALANCE.read_text("utf-8").splitlines() if line.startswith(f"| `{first}` |"))
    return tuple(map(int, row.split("|")[2 + RIVALS.index(second)].split(":")))


@pytest.mark.parametrize(
    "pair", [p if p == QUICK else pytest.param(p, marks=pytest.mark.soak) for p in PAIRINGS], ids="-".join
)
def test_the_published_score_is_the_one_that_is_played(pair):
    assert score(*pair) == published(*pair)


def test_no_fighter_is_hopeless_against_another_and_equal_cats_seldom_tie():
    assert all(min(published(*pair)) >= 20 for pair in combinations(FIGHTERS, 2))
    assert all(sum(published(build, build)) >= 90 for build in BUILDS)


def test_newcomers_to_a_fight_get_the_builds_that_are_skilled_in_it_and_a_tables_own_too():
    bundled = RULES.content.builds
    house = CatContent(builds={"guard": bundled["fighter"].but(spirit=5), "scout": bundled["hunter"]})
    expected = [*(bundled[name] for name in FIGHTERS), house.builds["guard"]]
    assert SYSTEM.fighters(RULES.but(house=house)) == [build.sheet() for build in expected]

"""Each direct search gives what listing every affordable check gives, ties and order included."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cats.bids import Bids
from engine.cats.check import affordable_checks, cheapest
from engine.cats.content import CatContent, Knack
from engine.cats.rules import CatRules
from engine.cats.sheet import ABILITIES
from tests.engine.cats.cats import cat

thoroughly = settings(max_examples=150, derandomize=True, deadline=None)


@st.composite
def searches(draw):
    """The direct search, and the list that it stands for."""
    most = draw(st.sampled_from([2, 4, 15]))
    knack = st.builds(
        Knack,
        pool=st.sampled_from(ABILITIES),
        cost=st.integers(0, most),
        bonus=st.integers(1, most),
        check=st.just("jump"),
    )
    house = {f"k{n}": draw(knack) for n in range(draw(st.integers(0, 8)))}
    content = CatRules(house=CatContent(knacks=house)).content
    # A house build may name a knack twice.
    knacks = (*draw(st.permutations(list(house))), *list(house)[: draw(st.integers(0, 1))])
    sheet = cat(*((15, draw(st.integers(0, 15))) for _ in ABILITIES), knacks, jump=2)
    skill = draw(st.sampled_from(["jump", "pounce", None]))
    return Bids(sheet, content, skill, knacks), list(affordable_checks(sheet, content, skill, knacks))


worths = st.sets(st.integers(14, 45), max_size=6).map(lambda marks: lambda total: sum(total >= mark for mark in marks))


def spelled(*checks):
    """With the order of their knacks and pools, which shows on a card."""
    return [check.model_dump_json() for check in checks]


@thoroughly
@given(searches(), st.integers(0, 45), st.integers(0, 3), st.integers(0, 70))
def test_the_best_single_check(search, most_price, most_bid, total):
    bids, listed = search
    assert bids.best_total(most_price) == max(check.total for check in listed if check.price <= most_price)
    highest = max((check for check in listed if check.bid <= most_bid), key=lambda check: check.total)
    assert spelled(bids.highest(most_bid)) == spelled(highest)
    total = min(total, bids.best_total())
    reaching = min((check for check in listed if check.total >= total), key=lambda check: check.price)
    assert spelled(bids.reaching(total)) == spelled(reaching)


@thoroughly
@given(searches(), worths)
def test_the_cheapest_ways_to_each_result(search, worth):
    bids, listed = search
    kept = []
    for check in sorted(listed, key=lambda check: (check.price, -worth(check.total), len(check.knacks))):
        rivals = (other for other in kept if worth(other.total) >= worth(check.total))
        if not any(other.price < check.price or other.cost == check.cost for other in rivals):
            kept.append(check)
    assert spelled(*bids.cheapest(worth)) == spelled(*kept)
    assert spelled(*cheapest(listed, lambda check: worth(check.total))) == spelled(*kept)


@thoroughly
@given(searches(), worths)
def test_the_ways_that_no_other_beats_in_every_pool(search, worth):
    bids, listed = search
    kept = []
    for check in sorted(listed, key=lambda check: (check.price, -worth(check.total))):
        rivals = (other for other in kept if worth(other.total) >= worth(check.total))
        if not any(all(points <= check.cost.get(pool, 0) for pool, points in other.cost.items()) for other in rivals):
            kept.append(check)
    assert spelled(*bids.thriftiest(worth)) == spelled(*kept)

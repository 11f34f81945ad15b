from collections import Counter

from hypothesis import strategies as st

from engine.cats.fight.events import Struck
from engine.cats.fight.state import MOST_FIGHTERS
from engine.length import LENGTHS
from tests.engine.cats.cats import fight_setup, fit_cats
from tests.engine.contract import LONGEST_NAME, Contract, of_any_length


@st.composite
def fights(draw, size):
    count = draw(size)
    return fight_setup(
        *(draw(fit_cats()) for _ in range(count)),
        stakes=draw(st.sampled_from(["real", "training"])),
        sides=[1, 2, *(draw(st.integers(1, seat)) for seat in range(3, count + 1))],
        names=[LONGEST_NAME] * count,
        npcs=draw(st.sets(st.integers(2, count), max_size=2)),
        ambusher=draw(st.none() | st.integers(1, count)),
        until=draw(st.sampled_from([None, *LENGTHS])),
        death=draw(st.sampled_from([True, True, False])),
    )


def nothing_comes_back_and_the_fallen_are_out(before, after, entry):
    struck = any(isinstance(event, Struck) for event in entry.events)
    for old, new in zip(before.seats, after.seats, strict=False):
        assert new.sheet.in_hand <= old.sheet.in_hand
        assert new.sheet.wounds - old.sheet.wounds == len(new.lost) - len(old.lost)
        assert new.lost == old.lost or (before.step == "loss" and before.blow.victim == new.id and not struck)
        assert old.standing or not new.standing
        assert not new.sheet.dead or (after.deadly and not (old.standing and new.absent))
        assert after.blow or not (new.standing and new.sheet.fainted)
    tangled = Counter(seat for tangle in after.tangles for seat in tangle)
    assert all(times == 1 and after.seat(seat).standing for seat, times in tangled.items())
    assert all(len({after.seat(seat).side for seat in tangle}) > 1 for tangle in after.tangles)
    assert len(after.seats) <= MOST_FIGHTERS


CONTRACTS = [
    Contract(
        "cats.fight",
        of_any_length(fights(size)),
        nothing_comes_back_and_the_fallen_are_out,
        fit_cats(),
        examples=examples,
        doomed=lambda state, seat: state.cat(seat).dead,
        lethal_terms={"stakes": "real"},
        settled=("loss",),
    )
    for size, examples in [(st.integers(2, 4), 20), (st.integers(5, 11), 5), (st.just(MOST_FIGHTERS), 3)]
]

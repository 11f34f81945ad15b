from hypothesis import strategies as st

from engine.dragons.events import Blow, Fell
from engine.dragons.state import KILL, MOST_DRAGONS
from tests.engine.contract import LONGEST_NAME, Contract, of_any_length
from tests.engine.dragons.dragons import duel_setup, fit_dragons


def health_is_lost_only_to_blows_and_falls(before, after, entry):
    for was, now in zip(before.seats, after.seats, strict=False):
        blows = sum(each.damage for each in entry.events if isinstance(each, Blow) and each.target == was.id)
        falls = sum(each.loss for each in entry.events if isinstance(each, Fell) and each.seat == was.id)
        if now.standing or after.wounds_last:
            assert now.sheet.health == max(0, was.sheet.health - blows - falls)
        assert was.airborne or not now.airborne
        assert now.sheet.dead == was.sheet.dead or (after.deadly and KILL in entry.choices.values())


@st.composite
def setups(draw):
    sheets = draw(st.lists(fit_dragons(), min_size=2, max_size=MOST_DRAGONS))
    return duel_setup(
        *sheets,
        sides=[1, 2, *(draw(st.integers(1, 3)) for _ in sheets[2:])],
        names=[LONGEST_NAME] * len(sheets),
        npcs=draw(st.sets(st.integers(2, len(sheets)))),
        stakes=draw(st.sampled_from(["death", "serious", "friendly"])),
        ambusher=draw(st.none() | st.integers(1, len(sheets))),
        recharge=draw(st.integers(0, 3)),
        lasting_wounds=draw(st.booleans()),
        fleeing_takes_turn=draw(st.booleans()),
    )


CONTRACTS = [
    Contract(
        "dragons.duel",
        of_any_length(setups()),
        health_is_lost_only_to_blows_and_falls,
        fit_dragons(),
        examples=35,
        doomed=lambda state, seat: state.seat(seat).fate in ("defeated", "killed"),
        lethal_terms={"stakes": "death"},
    )
]

from hypothesis import strategies as st

from engine.cats.rules import CatRules
from engine.cats.sheet import SKILLS
from engine.cats.trial import MOST_CALLED, Checked, TrialSetup, referee
from tests.engine.cats.cats import fit_cats, seats_for
from tests.engine.contract import LONGEST_NAME, Contract


def only_a_bid_costs_anything(before, after, entry):
    for cat in before.cats:
        paid = sum(each.check.price for each in entry.events if isinstance(each, Checked) and each.seat == cat.id)
        assert after.seat(cat.id).sheet.in_hand == cat.sheet.in_hand - paid
        assert after.seat(cat.id).sheet.wounds == cat.sheet.wounds
    assert after.mode != "called" or not after.difficulty or not after.standing


@st.composite
def checks(draw):
    mode = draw(st.sampled_from(["own", "called", "opposed"]))
    sheets = draw(st.lists(fit_cats(), min_size=1, max_size=MOST_CALLED if mode == "called" else 1))
    seats = seats_for(sheets, names=[LONGEST_NAME] * MOST_CALLED)
    return TrialSetup(
        seats=(*seats, referee(len(seats) + 1)) if mode == "called" else seats,
        rules=CatRules(),
        mode=mode,
        skill=draw(st.sampled_from(SKILLS)),
        difficulty=draw(st.integers(0, 12)) if mode == "own" else 0,
    )


CONTRACTS = [Contract("cats.check", checks(), only_a_bid_costs_anything, fit_cats(), most_moves=60, examples=60)]

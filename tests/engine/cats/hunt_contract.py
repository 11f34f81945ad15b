from hypothesis import strategies as st

from engine.cats.hunt import Attempt, HuntEnded
from tests.engine.cats.cats import fit_cats, hunt_setup
from tests.engine.contract import LONGEST_NAME, Contract


def stamina_is_conserved(before, after, entry):
    paid = sum(event.check.price for event in entry.events if isinstance(event, Attempt))
    regained = sum(event.regained for event in entry.events if isinstance(event, HuntEnded))
    assert after.cat.in_hand == before.cat.in_hand - paid + regained
    assert after.cat.wounds == before.cat.wounds


SETUPS = st.builds(hunt_setup, fit_cats(), st.just(LONGEST_NAME), pick_prey=st.booleans(), pile=st.booleans())
CONTRACTS = [Contract("cats.hunt", SETUPS, stamina_is_conserved, fit_cats(), most_moves=40, examples=60)]

from hypothesis import strategies as st

from engine.cats.heal import Treated
from tests.engine.cats.cats import fit_cats, heal_setup
from tests.engine.contract import LONGEST_NAME, Contract


def only_a_treatment_heals(before, after, entry):
    healed = sum(sum(event.healed.values()) for event in entry.events if isinstance(event, Treated))
    assert healed <= 2
    assert after.patient.sheet.wounds == before.patient.sheet.wounds - healed


PATIENTS = fit_cats().filter(lambda cat: cat.hurt)
SETUPS = st.builds(heal_setup, PATIENTS, st.booleans(), st.just([LONGEST_NAME]), npc_healer=st.just(True))
CONTRACTS = [Contract("cats.heal", SETUPS, only_a_treatment_heals, fit_cats(), most_moves=60, examples=60)]

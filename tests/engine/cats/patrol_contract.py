from hypothesis import strategies as st

from engine.cats.hunt.patrol import MOST_HUNTERS, Hunted
from engine.referee.journal import Entry
from tests.engine.cats.cats import fit_cats, seats_for
from tests.engine.cats.hunt_contract import BARE, solo_hunts, stamina_is_conserved
from tests.engine.contract import LONGEST_NAME, Contract


def each_pays_for_its_own_hunt(before, after, entry):
    assert len(after.seats) <= MOST_HUNTERS
    for hunter in before.seats:
        own = tuple(each.event for each in entry.events if isinstance(each, Hunted) and each.seat == hunter.id)
        stamina_is_conserved(before.hunt(hunter.id), after.hunt(hunter.id), Entry(events=own))
        if entry.choices and hunter.id not in entry.choices:
            assert after.seat(hunter.id) == hunter


@st.composite
def patrols(draw):
    sheets = draw(st.lists(fit_cats(), min_size=1, max_size=MOST_HUNTERS))
    seats = seats_for(sheets, [1] * MOST_HUNTERS, [LONGEST_NAME] * MOST_HUNTERS)
    return draw(BARE | solo_hunts()).but(kind="cats.patrol", seats=seats, terms={"counts_if_kept": 1})


CONTRACTS = [Contract("cats.patrol", patrols(), each_pays_for_its_own_hunt, fit_cats(), most_moves=150)]

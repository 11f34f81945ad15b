from datetime import date

from hypothesis import strategies as st

from engine.cats.content import CatContent
from engine.cats.hunt.events import Attempt, HuntEnded
from engine.cats.hunt.fox import fight_for_catch
from engine.cats.hunt.state import Hunter, HuntState
from engine.cats.rules import CatRules
from engine.state import Today
from tests.engine.cats.cats import cat, fit_cats, hunt_setup
from tests.engine.cats.fight_contract import nothing_comes_back_and_the_fallen_are_out
from tests.engine.contract import LONGEST_NAME, Contract

CONTENT = CatRules().content
FOXY = CatContent(trails={name: trail.but(fox=70) for name, trail in CONTENT.trails.items()})


def stamina_is_conserved(before, after, entry):
    paid = sum(event.check.price for event in entry.events if isinstance(event, Attempt))
    regained = sum(event.regained for event in entry.events if isinstance(event, HuntEnded))
    wounds = sum(event.wounds for event in entry.events if isinstance(event, HuntEnded))
    torn_from_hand = max(0, wounds - before.cat.spent - paid)
    assert after.cat.in_hand == before.cat.in_hand - paid + regained - torn_from_hand
    assert after.cat.wounds == before.cat.wounds + wounds


@st.composite
def solo_hunts(draw):
    switches = {name: draw(st.booleans()) for name in ("pick_prey", "pile", "routine", "records", "growth")}
    sheet = draw(fit_cats() | st.just(cat(9, 9, 5, listen=4, sneak=4)))
    setup = hunt_setup(sheet, LONGEST_NAME, trails=True, fox=True, weekly_goal=40, house=FOXY, **switches)
    return setup.but(today=Today(day=draw(st.dates(date(2030, 1, 1), date(2031, 1, 1)))))


@st.composite
def fox_fights(draw):
    hunter = Hunter(id=1, name=LONGEST_NAME, gender="f", sheet=draw(fit_cats()))
    rules = CatRules(records=True, pile=draw(st.booleans()))
    return fight_for_catch(HuntState(seats=(hunter,), rules=rules, prey_id=draw(st.sampled_from(list(CONTENT.prey)))))


BARE = st.builds(hunt_setup, fit_cats(), st.just(LONGEST_NAME), pick_prey=st.booleans(), pile=st.booleans())
CONTRACTS = [
    Contract("cats.hunt", BARE, stamina_is_conserved, fit_cats(), most_moves=40, examples=60),
    Contract("cats.hunt", solo_hunts(), stamina_is_conserved, fit_cats(), examples=60),
    Contract("cats.fox", fox_fights(), nothing_comes_back_and_the_fallen_are_out, fit_cats(), examples=10),
]

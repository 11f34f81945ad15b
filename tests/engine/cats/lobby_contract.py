from hypothesis import strategies as st

from engine.catalog import systems
from engine.referee.lobby import LobbySetup
from engine.state import Seat
from tests.engine.cats.cats import fit_cats
from tests.engine.contract import LONGEST_NAME, Contract


def lobby_setup(sheet, alone):
    system = systems()["cats"]
    rules = system.rules()
    host = Seat(id=1, name=LONGEST_NAME, gender="m", sheet=sheet)
    openings, opponents = system.openings(rules), system.opponents(rules)
    return LobbySetup(seats=(host,), rules=rules, openings=openings, opponents=opponents, alone=alone)


def sheets_are_untouched(before, after, entry):
    kept = [seat for seat in before.seats if not seat.npc or after.has_seat(seat.id)]
    assert [seat.sheet for seat in after.seats[: len(kept)]] == [seat.sheet for seat in kept]


CONTRACTS = [Contract("lobby", st.builds(lobby_setup, fit_cats(), st.booleans()), sheets_are_untouched, fit_cats())]

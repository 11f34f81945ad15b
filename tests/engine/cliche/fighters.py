"""Fighters and battles for tests."""

from hypothesis import strategies as st

from engine.cliche.content import ClicheContent, Encounter
from engine.cliche.rules import ClicheRules
from engine.cliche.sheet import ATTRIBUTES, CLICHES, Bonus, Fighter, Track
from engine.state import Seat, Setup

NAMES = ("Ash", "Bryn", "Cole", "Dara", "Eli", "Fay", "Gus", "Hana")


def fighter(luck=0, **stats):
    """A cliché is its dice, or (current, full). There is no luck unless it is given, to keep pools small."""

    def track(given):
        current, full = (given, given) if isinstance(given, int) else given
        return Track(full=full, lost=full - current)

    return Fighter(luck=track(luck), **{key: track(value) if key in CLICHES else value for key, value in stats.items()})


def seats(sheets, sides=None, names=NAMES):
    return tuple(
        Seat(id=place + 1, name=names[place], gender="mf"[place % 2], sheet=sheet, side=sides[place] if sides else 1)
        for place, sheet in enumerate(sheets)
    )


def battle(packs, *sheets, death=True, names=NAMES, **traits):
    """`packs` is a bundled encounter's id, one pack, or a list of packs."""
    rules, encounter = ClicheRules(death=death), packs
    if not isinstance(packs, str):
        own = Encounter(name="Rats", packs=packs if isinstance(packs, list) else [packs], **traits)
        rules, encounter = rules.but(house=ClicheContent(encounters={"own": own})), "own"
    return Setup(kind="cliche.monsters", seats=seats(sheets, names=names), rules=rules, terms={"encounter": encounter})


def contest(*teams, stakes="serious", death=True, names=NAMES, until=None):
    """Each team is a sheet or a list of sheets. Seats and sides are numbered from 1."""
    teams = [team if isinstance(team, list) else [team] for team in teams]
    sheets = [sheet for team in teams for sheet in team]
    sides = [side for side, team in enumerate(teams, 1) for _ in team]
    rules, terms = ClicheRules(death=death), {"stakes": stakes} | ({"until": until} if until else {})
    return Setup(kind="cliche.versus", seats=seats(sheets, sides, names), rules=rules, terms=terms)


def fight(**changes):
    return {"act": "fight", **changes}


def play_round(game, dice, choices=None):
    """Everyone awaited fights on, but for `choices`; the dice go with the last answer."""
    awaited = game.scene.awaited
    for seat in awaited:
        game.answer(seat, (choices or {}).get(seat, fight()), dice if seat == awaited[-1] else ())
    return game.events


def dice_left(game):
    return [seat.dice_left for seat in game.state.seats]


def only(kind, events):
    (found,) = (event for event in events if isinstance(event, kind))
    return found


@st.composite
def fit_fighters(draw):
    full = draw(st.dictionaries(st.sampled_from(CLICHES), st.integers(1, 6), min_size=1))
    cliches = {cliche: (draw(st.integers(1, dice)), dice) for cliche, dice in full.items()}
    attributes = {name: draw(st.integers(0, 3)) for name in ATTRIBUTES}
    bonus = st.builds(Bonus, dice=st.integers(-3, 3), cliche=st.sampled_from([None, *CLICHES]))
    return fighter(draw(st.integers(0, 2)), bonuses=draw(st.lists(bonus, max_size=2)), **cliches, **attributes)

"""Cats for tests."""

from hypothesis import strategies as st

from engine.cats.rules import CatRules
from engine.cats.sheet import ABILITIES, SKILLS, Cat, Pool
from engine.state import Seat, Setup


def cat(strength=3, intelligence=4, spirit=4, knacks=(), rank="warrior", **skills):
    """An ability is its score, or (score, spent, lost)."""
    pools = {
        ability: Pool(
            **dict(zip(("score", "spent", "lost"), (given,) if isinstance(given, int) else given, strict=False))
        )
        for ability, given in zip(ABILITIES, (strength, intelligence, spirit), strict=True)
    }
    return Cat(skills=skills, knacks=knacks, rank=rank, **pools)


def hunt_setup(sheet, name="Fern", **rules):
    return Setup(kind="cats.hunt", seats=(Seat(id=1, name=name, gender="f", sheet=sheet),), rules=CatRules(**rules))


@st.composite
def pools(draw):
    score = draw(st.integers(1, 9))
    lost = draw(st.integers(0, score // 2))
    return score, draw(st.integers(0, score - lost)), lost


@st.composite
def fit_cats(draw):
    skills = draw(st.dictionaries(st.sampled_from(SKILLS), st.integers(0, 4)))
    knacks = draw(st.lists(st.sampled_from(list(CatRules().content.knacks)), unique=True))
    rank = draw(st.sampled_from(["warrior", "apprentice"]))
    sheet = cat(draw(pools()), draw(pools()), draw(pools()), tuple(knacks), rank, **skills)
    return sheet.but(strength=Pool(score=3)) if sheet.fainted else sheet


NAMES = ("Ash", "Fern", "Reed", "Moth", "Burr", "Sleet", "Tansy", "Finch", "Sorrel", "Ivy", "Rook", "Wren", "Dew")


def seats_for(sheets, sides=None, names=NAMES, npcs=()):
    """Each for itself unless `sides` are given. Odd seats are toms."""
    return tuple(
        Seat(id=n, name=name, gender="fm"[n % 2], sheet=sheet, side=side, npc="rogue" if n in npcs else "")
        for n, (sheet, side, name) in enumerate(zip(sheets, sides or range(1, 14), names, strict=False), 1)
    )


def fight_setup(*sheets, stakes="real", sides=None, names=NAMES, npcs=(), ambusher=None, until=None, **rules):
    seats = seats_for(sheets, sides, names, npcs)
    terms = {"stakes": stakes} | ({"until": until} if until else {})
    return Setup(kind="cats.fight", seats=seats, rules=CatRules(**rules), terms=terms, ambusher=ambusher)


def heal_setup(sheet, alone=False, names=NAMES, **rules):
    seats = seats_for([sheet], names=names)
    return Setup(kind="cats.heal", seats=seats, rules=CatRules(**rules), terms={"alone": int(alone)})

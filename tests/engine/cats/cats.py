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

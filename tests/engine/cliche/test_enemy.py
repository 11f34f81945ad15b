import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cliche.content import Encounter
from engine.cliche.enemy import Group, most_groups, packs_of, split, summed, typed_encounter
from engine.cliche.rules import ClicheRules
from engine.cliche.sheet import STYLES
from engine.cliche.system import SYSTEM
from engine.refusal import Refusal

ENCOUNTERS = ClicheRules().content.encounters


@pytest.mark.parametrize(
    "text",
    [
        "л(4)/с(6)/т(3)",
        "4/6/3",
        " 4 / 6 / 3 ",
        "Л (4) / С( 6 )/Т(3)",
        "l(4)/m(6)/h(3)",
        "L4/M6/H3",
        "л(4) с(6) т(3)",
        "т(3)/л(4)/с(6)",
        "л(4)/c(6)/т(3)",
    ],
)
def test_an_enemy_is_read_in_any_case_spacing_or_alphabet(text):
    assert typed_encounter(text).packs == ((4, 6, 3),)


@pytest.mark.parametrize(
    "text", ["wolves", "463", "4/6", "4/6/3/2", "l4/l6/h3", "x4/6/3", "4/-6/3", "4.5/6/3", "4/6/3+"]
)
def test_anything_else_gets_an_example(text):
    with pytest.raises(Refusal, match="cliche-refused-enemy"):
        typed_encounter(text)


@pytest.mark.parametrize(
    ("text", "key"),
    [("0/6/3", "number"), ("100/6/3", "number"), ("60/1/1+60/1/1", "number"), ("+".join(["1/1/1"] * 9), "packs")],
)
def test_a_typed_enemy_has_stated_limits(text, key):
    with pytest.raises(Refusal, match=f"cliche-refused-{key}"):
        typed_encounter(text)


def test_typed_packs_reach_the_opening():
    assert SYSTEM.typed_opening("l4/m6/h3 + 6/4/3", ClicheRules()).terms == {"enemy": "4/6/3 + 6/4/3"}
    assert SYSTEM.typed_opening(" ", ClicheRules()) is None


def test_the_horde_splits_three_ways_by_its_packs():
    assert split(ENCOUNTERS["horde"], 3, 1)[0].numbers == (15, 15, 9)
    assert [group.numbers for group in split(ENCOUNTERS["horde"], 3, 3)] == [(4, 6, 3), (6, 4, 3), (5, 5, 3)]


def test_with_too_few_packs_the_split_is_even():
    assert [group.numbers for group in split(ENCOUNTERS["small_fry"], 2, 2)] == [(2, 3, 2), (2, 3, 1)]


def test_there_are_no_more_groups_than_fighters_or_the_smallest_number():
    assert [most_groups(ENCOUNTERS["small_fry"], fighters) for fighters in (1, 2, 8)] == [1, 2, 3]


@given(st.lists(st.tuples(*[st.integers(1, 12)] * 3), min_size=1, max_size=8), st.integers(1, 8), st.booleans())
def test_every_split_keeps_the_three_sums(packs, fighters, evenly):
    encounter = Encounter(packs=packs)
    for count in range(1, most_groups(encounter, fighters) + 1):
        numbers = [group.numbers for group in split(encounter, fighters, count, evenly)]
        assert (len(numbers), summed(numbers)) == (count, summed(packs))
        assert min(map(min, numbers)) >= 1


def test_damage_comes_off_all_three_and_only_the_one_in_use_reaches_zero():
    group = Group(id=1, numbers=(4, 6, 3), style="medium")
    assert group.damaged(4).numbers == (1, 2, 1)
    assert group.damaged(6) is None


def test_scaled_encounters_cover_every_difficulty_and_favour_every_style():
    scaled = [each for each in ENCOUNTERS.values() if each.per_fighter and not each.practice]
    assert len(scaled) >= 6
    assert {min(pack) for each in scaled for pack in each.packs} == {6, 7, 8, 9}
    assert {STYLES[each.packs[0].index(min(each.packs[0]))] for each in scaled} == set(STYLES)
    assert len(packs_of(ENCOUNTERS["wolves"], 5)) == 5

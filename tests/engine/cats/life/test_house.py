"""A table's own encounters."""

import pytest
from pydantic import ValidationError

from engine.cats.content import CatContent
from engine.cats.life.library import encounters
from engine.cats.stats import STATS
from tests.engine.cats.life.living import encounter, rules

SOUND = encounter()
WORDS = SOUND["words"]
WOUNDS = {"skill": "see", "lose": {"wound": 1}}


@pytest.mark.parametrize(
    ("change", "place", "fault"),
    [
        ({"duty": "nap"}, ("duty",), "literal_error"),
        ({"a": {"skill": "see", "win": {"wound": 1}}}, ("a",), "value_error"),
        ({"b": {"lose": {"herbs": 1}}}, ("b",), "value_error"),
        ({"a": WOUNDS, "b": WOUNDS}, ("a", "lose", "wound"), "value_error"),
        ({"words": WORDS | {"a_lose": " "}}, ("words", "a_lose"), "missing"),
        ({"words": WORDS | {"b_lose": "Words"}}, ("words", "b_lose"), "extra_forbidden"),
        ({"words": WORDS | {"a": "A label too long for a phone"}}, ("words", "a"), "string_too_long"),
        ({"words": WORDS | {"text": "{nmae}"}}, ("words", "text"), "value_error"),
        ({"words": WORDS | {"text": "Two\nlines"}}, ("words", "text"), "value_error"),
    ],
)
def test_a_mistake_is_refused_with_its_place(change, place, fault):
    with pytest.raises(ValidationError) as caught:
        CatContent.model_validate({"clan_encounters": {"owl": SOUND | change}})
    assert [(error["loc"], error["type"]) for error in caught.value.errors()] == [
        (("clan_encounters", "owl", *place), fault)
    ]


def test_what_it_names_must_exist():
    table = rules(owl=encounter(trail="sea", b={"win": {"next": "prints_den", "offer": "bear", "prey": "elk"}}))
    assert dict(STATS.dangling(table)) == {
        "clan_encounters.owl.trail": "sea",
        "clan_encounters.owl.b.win.next": "prints_den",
        "clan_encounters.owl.b.win.offer": "bear",
        "clan_encounters.owl.b.win.prey": "elk",
    }


def test_it_joins_the_bundled_ones_and_survives_an_export():
    table = rules(owl=SOUND)
    assert encounters(table.content).keys() >= {"owl", "prints"}
    assert CatContent.model_validate(table.house.model_dump(mode="json", exclude_defaults=True)) == table.house


def test_its_words_take_the_cats_name_and_gender():
    owl = rules(owl=SOUND | {"words": WORDS | {"news": "{name} {нашёл|нашла} перо"}}).house.clan_encounters["owl"]
    assert [owl.said("news", "{other}", gender, "Ash") for gender in "mf"] == [
        "{other} нашёл перо",
        "{other} нашла перо",
    ]

"""One way to find a character or a skill by what was typed."""

import pytest

from bot.campaign.names import Names
from bot.games.cats.handlers.check_words import read_difficulty, read_names, read_skill, split_words
from bot.render.texts import Texts

CATS = Names(
    [
        (1, "Morning Mist", ["Mistpaw", "Pipkit"]),
        (2, "Reedpaw", ["Pipkit"]),
        (3, "Crag", ["Ling"]),
        (4, "Ling", []),
        (5, "Lingpaw", []),
        (6, "Andor", []),
    ]
)


@pytest.mark.parametrize(
    ("typed", "found"),
    [('"Morning Mist"', 1), ("«morning  mist»", 1), ("Reed", 2), ("mistpaw", 1), ("Ling", 4)]
    + [(nobody, None) for nobody in ("Lin", "Pipkit", "", "Oak")],
)
def test_a_name_is_found_quoted_begun_or_former_unless_two_fit(typed, found):
    assert CATS.find(typed) == found


def test_a_check_is_understood_as_people_type_it():
    assert read_skill(["нюх", "6"], Texts("en")) == ("smell", ["6"])
    assert read_difficulty(["dc", "6"]) == 6
    assert read_names(split_words('Crag and Ling, "Morning Mist" и Reed'), CATS) == [3, 4, 1, 2]

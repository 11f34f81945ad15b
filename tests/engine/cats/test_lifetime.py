import pytest

from engine.cats.lifetime.lifecycle import LIFECYCLE
from engine.cats.lifetime.names import kit_names, names_for
from engine.cats.lifetime.ranks import due_rank, next_ranks
from engine.cats.rules import CatRules
from engine.cats.sheet import ABILITIES
from engine.dice import LiveDice
from tests.engine.cats.cats import cat

RULES = CatRules()
LEADER, DEPUTY = cat(rank="leader"), cat(rank="deputy")


@pytest.mark.parametrize(
    ("rank", "age", "due"),
    [
        ("kit", 6, "apprentice"),
        ("apprentice", 12, "warrior"),
        ("medicine_apprentice", 12, "medicine_cat"),
        ("warrior", 96, "elder"),
    ],
)
def test_age_makes_a_ceremony_due(rank, age, due):
    assert [due_rank(cat(rank=rank), each, [], RULES) for each in (None, age - 1, age)] == [None, None, due]


def test_a_deputy_is_due_only_in_a_clan_with_no_leader():
    assert [due_rank(DEPUTY, 30, clan, RULES) for clan in ([DEPUTY, LEADER], [DEPUTY])] == [None, "leader"]


def test_nobody_skips_training_or_grows_younger_and_a_clan_has_one_leader_and_one_deputy():
    assert next_ranks(cat(rank="kit"), "m", [], RULES) == ["apprentice", "medicine_apprentice"]
    assert next_ranks(cat(rank="apprentice"), "m", [], RULES) == ["warrior", "medicine_apprentice"]
    assert next_ranks(cat(), "m", [LEADER, DEPUTY], RULES) == ["medicine_cat", "elder"]
    assert next_ranks(cat(), "f", [], RULES) == ["leader", "deputy", "medicine_cat", "queen", "elder"]


@pytest.mark.parametrize(
    ("language", "gender", "names"),
    [
        ("en", "f", ["Fernkit", "Fernpaw", "Fernheart", "Fernstar"]),
        ("en", "m", ["Morning Mist", "Morningpaw", "Morningfur", "Morningstar"]),
        ("ru", "m", ["Огонёк", "Огнелап", "Огнегрив", "Огнезвёзд"]),
        ("ru", "f", ["Снежинка", "Снеголапка", "Снегохвостка", "Снегозвёздная"]),
        ("ru", "f", ["Камышинка", "Камышелапка", "Камышегривка", "Камышезвёздная"]),
        ("ru", "m", ["Змеезуб", "Змеелап", "Змееклык", "Змеезвёзд"]),
        ("ru", "m", ["Утренний Туман", "Утренняя Лапа", "Утренняя Тень", "Утренняя Звезда"]),
        ("ru", "m", ["Львиное Сердце", "Львиная Лапа", "Львиная Грива", "Львиная Звезда"]),
    ],
)
def test_custom_keeps_one_part_of_a_name_through_a_life(language, gender, names):
    for before, stage, after in zip(names, ("apprentice", "grown", "leader"), names[1:], strict=False):
        assert after in names_for(before, stage, gender, language)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", ["X", "🐈", "Кот 2", "Я" * 24, "w" * 24, "paw"])
def test_any_name_gets_only_suggestions_that_are_short_enough(language, name):
    assert all(0 < len(each) <= 24 for each in names_for(name, "grown", "f", language))
    assert len(set(kit_names("f", language) + kit_names("m", language))) > 30


def test_a_kit_has_an_apprentices_points_and_a_parents_knack():
    parents = [cat(5, swat=3).but(knacks=("flurry",)), cat().but(knacks=("feint",))]
    for seed in range(30):
        kit = LIFECYCLE.newborn(parents, RULES, LiveDice(seed))
        assert (kit.rank, sum(kit.pool(each).score for each in ABILITIES), sum(kit.skills.values())) == ("kit", 7, 3)
        assert kit.knacks in [("flurry",), ("feint",)]


def test_only_a_leader_has_nine_lives_and_a_table_may_turn_them_off():
    off = RULES.but(nine_lives=False)
    assert [LIFECYCLE.lives(*each) for each in ((LEADER, RULES), (DEPUTY, RULES), (LEADER, off))] == [9, 1, 1]

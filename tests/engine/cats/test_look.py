from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.cats.lifetime.look import Coat, Look, Pattern, described, kit_look, look_for_name, random_look

BICOLOUR = ("blaze", "chest", "muzzle", "paws")
BEFORE = Look(coat="fawn", pattern="marbled", white=("ear",), fur="medium", eyes="copper", face=7)


def test_a_seed_always_gives_one_look_and_seeds_give_every_coat_and_pattern():
    looks = [random_look(str(seed)) for seed in range(300)]
    assert looks == [random_look(str(seed)) for seed in range(300)]
    assert {look.coat for look in looks} == set(get_args(Coat))
    assert {look.pattern for look in looks} == set(get_args(Pattern))
    assert not any(look.scars or look.eyes == "blind" for look in looks)


def test_a_look_is_stored_whole_and_the_order_of_its_marks_does_not_matter():
    look = Look(white=("tail", "chest", "tail"), scars=("eye", "ear"))
    assert Look.model_validate_json(look.model_dump_json()) == Look(white=("chest", "tail"), scars=("ear", "eye"))


@pytest.mark.parametrize(
    ("russian", "english", "said"),
    [
        (
            "рыжий полосатый кот с белой грудкой и зелёными глазами",
            "A ginger tabby tom with a white chest and green eyes",
            {"coat": "ginger", "pattern": "tabby", "white": ("chest",), "eyes": "green"},
        ),
        ("Чёрно-белая кошка", "black-and-white she-cat", {"coat": "black", "white": BICOLOUR}),
        ("тёмно-серый голубоглазый кот", "dark gray blue-eyed tom", {"coat": "smoke", "eyes": "blue"}),
        (
            "серая, глаза жёлтые, лапы белые",
            "grey; eyes are yellow, paws white",
            {"coat": "grey", "eyes": "yellow", "white": ("paws",)},
        ),
        (
            "бурый с белыми грудкой, лапами и хвостом",
            "brown with white chest, paws and tail",
            {"coat": "brown", "white": ("chest", "paws", "tail")},
        ),
        (
            "чёрный с белой грудью и длинным хвостом",
            "black with a white chest and a long tail",
            {"coat": "black", "white": ("chest",)},
        ),
        ("белая кошка с рыжими пятнами", "white cat with ginger patches", {"coat": "ginger", "white": ("patches",)}),
        ("трёхцветная", "calico", {"coat": "black", "pattern": "tortie", "white": BICOLOUR}),
        ("чёрно-рыжая", "black and ginger", {"coat": "black", "pattern": "tortie"}),
        ("рыжий с чёрными полосками", "ginger with black stripes", {"coat": "ginger", "pattern": "tabby"}),
        ("длинношёрстный белый кот", "long-haired white tom", {"coat": "white", "fur": "long"}),
        ("голубой кот без шрамов", "blue tom with no scars", {"coat": "grey"}),
        ("не пушистая серая кошка", "not fluffy grey she-cat", {"coat": "grey"}),
        (
            "слепой серый кот с рваным ухом и шрамом на носу",
            "blind grey tom with a torn ear and a scar across his nose",
            {"coat": "grey", "eyes": "blind", "scars": ("ear", "muzzle")},
        ),
        (
            "белая, один глаз голубой, другой зелёный",
            "white, one eye blue, one green",
            {"coat": "white", "eyes": "blue"},
        ),
    ],
)
def test_a_description_is_read_alike_in_both_languages(russian, english, said):
    expected = BEFORE.but(**{"pattern": "solid", "white": ()} | said)
    assert described(russian, BEFORE) == expected
    assert described(english, BEFORE) == expected


@pytest.mark.parametrize(
    "words", ["", "Серьёзный, сердитый, любит белок. Разный.", "Ловит белых мышей", "Ready to catch a white mouse"]
)
def test_what_says_nothing_of_the_look_changes_nothing(words):
    assert described(words, BEFORE) == BEFORE


def test_a_description_of_the_eyes_leaves_the_coat():
    assert described("янтарные глаза", BEFORE) == BEFORE.but(eyes="amber")


@pytest.mark.parametrize(
    ("names", "trait", "value"),
    [
        (("Уголёк", "Rookwing", "Черногрив"), "coat", "black"),
        (("Рыжехвост", "Emberstep", "Огнезвёзд", "Белка", "Redtail"), "coat", "ginger"),
        (("Метель", "Snowberry", "Белогрив"), "coat", "white"),
        (("Дымолап", "Smokepaw"), "coat", "smoke"),
        (("Песчинка", "Sandpaw"), "coat", "cream"),
        (("Белохвостка", "Whitetail"), "white", ("tail",)),
        (("Тигрица", "Pinestripe"), "pattern", "tabby"),
        (("Синеглазка", "Blueeye"), "eyes", "blue"),
        (("Рваное Ухо", "Tornear"), "scars", ()),
    ],
)
def test_a_new_cat_suits_its_name(names, trait, value):
    assert {getattr(look_for_name(name, str(seed)), trait) for name in names for seed in range(30)} == {value}


def test_kits_take_after_their_parents_but_not_their_hurts():
    mother = Look(coat="black", fur="long", eyes="blind", scars=("ear",))
    father = Look(coat="cream", fur="long", eyes="green")
    kits = [kit_look([mother, father], str(seed)) for seed in range(100)]
    assert {kit.coat for kit in kits} == {"black", "cream"}
    assert sum(kit.fur == "long" for kit in kits) > 75
    assert len({kit.face for kit in kits}) > 90
    assert not any(kit.scars or kit.eyes == "blind" for kit in kits)
    assert kit_look([mother, father], "1", "Снежок").coat == "white"
    assert kit_look([], "1") == random_look("1")


WORDS = "white black green ginger odd eyes chest tail cheek scar no with and , long fur patches calico dark tabby x"


@given(st.text() | st.lists(st.sampled_from(WORDS.split())).map(" ".join))
def test_any_words_give_a_look_of_the_same_cat(words):
    assert described(words, BEFORE).face == BEFORE.face
    assert look_for_name(words, "1").face == random_look("1").face

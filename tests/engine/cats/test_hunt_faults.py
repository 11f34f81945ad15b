"""What a hunt counts, and what its card explains."""

from fractions import Fraction

import pytest

from engine.cats.content import CatContent
from engine.cats.fight.prompts import YIELD
from engine.cats.hunt.odds import prey_odds
from engine.cats.hunt.prompts import GIVE_UP, STAND
from engine.cats.rules import CatRules
from engine.cats.sheet import Day
from engine.dice import LiveDice
from engine.referee.intervention import Halt
from tests.engine.cats.cats import cat, hunt_setup
from tests.engine.cats.hunting import HUNTER, MOUSE, hunt, unpaid
from tests.engine.playing import Playing

FOREST = CatRules().content.trails["forest"]
FOXY = CatRules(trails=True, fox=True, records=True, house=CatContent(trails={"forest": FOREST.but(fox=100)}))
TRAIL = {"trail": "forest", "counts_if_kept": 1}


def at_the_fox(game):
    for _ in range(4):
        game.answer(1, game.options(1)[0], LiveDice(1))
    return game


def robbed(**skills):
    sheet = cat(9, listen=9, sneak=9, pounce=9, bite=9, **skills)
    return at_the_fox(Playing(hunt_setup(sheet).but(rules=FOXY, terms=TRAIL), [1]))


def test_a_catch_that_is_dropped_or_torn_away_is_in_no_record():
    dropped, torn = robbed(), robbed()
    dropped.answer(1, GIVE_UP)
    torn.answer(1, torn.options(1)[0], [8, 1])
    assert [game.outcome.sheets[1].records.catches for game in (dropped, torn)] == [0, 0]
    assert "first" not in dropped.shown("en")


def test_a_catch_that_is_carried_off_counts_once():
    game = robbed(jump=9)
    game.answer(1, game.options(1)[0], [8])
    assert game.outcome.sheets[1].records.catches == 1


@pytest.mark.parametrize("yields", [True, False])
def test_a_catch_that_is_fought_for_counts_if_it_is_saved(yields):
    game, dice = robbed(swat=15, jump=15), LiveDice(1)
    game.answer(1, STAND, dice)
    while not game.scene.over:
        best, _ = game.scene.kind.suggested(game.state, game.scene.prompts[1], dice)
        game.answer(1, YIELD if yields else best, dice)
    assert game.outcome.sheets[1].records.catches == len(game.outcome.deposits) == (not yields)


def test_the_odds_of_prey_share_one_pool_between_the_stages():
    game = Playing(hunt_setup(cat(2, 3, 3, rank="apprentice")))
    # A sparrow takes 2 or 3 Spirit to approach, and all 3 Intelligence for a Pounce of 6 against 6-8.
    assert prey_odds(game.state, ["sparrow", "hare"]) == {"sparrow": Fraction(1, 3), "hare": 0}
    assert "Sparrow · 33%" in game.shown("en")
    assert "Заяц · не по силам" in game.shown("ru")


def test_a_hopeless_stage_says_so():
    game = Playing(hunt_setup(cat(2, 4, 3, rank="apprentice")))
    game.answer(1, {"prey": "hare"})
    assert "cannot pass this stage" in unpaid(game, 2).shown("en")


def test_the_card_says_why_the_catch_cannot_be_eaten():
    assert "no stamina is spent" in unpaid(hunt(MOUSE), 6, 2, 2, 2).shown("en")
    full = HUNTER.shifted("strength", spent=1).but(today=Day(meals=2))
    assert "limit of meals is 2" in unpaid(hunt(MOUSE, full), 6, 2, 2, 2).shown("en")


def test_a_closed_hunt_says_where_its_catch_went():
    game = unpaid(hunt(MOUSE, HUNTER.shifted("strength", spent=1)), 6, 2, 2, 2)
    game.give(Halt(reason="idle"))
    assert "The catch goes to the pile" in game.shown("en")
    assert "○" not in game.shown("en")

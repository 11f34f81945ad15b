import pytest

from engine.cats.fight.events import Struck
from engine.cats.fight.prompts import YIELD
from engine.refusal import Refusal
from tests.engine.cats.cats import cat
from tests.engine.cats.fighting import ASK, WAIT, Fighting, bid, effort, row_of, tangled

SQUEEZE = {"act": "squeeze", "target": 1}


def three_in_a_tangle(**options):
    """Strengths 5, 5 and 3; the turn is the first cat's, in round 2."""
    game = tangled(cat(5), cat((5, 1)), cat(3, spirit=6), **options)
    game.sealed({})
    game.answer(3, SQUEEZE)
    assert (game.state.tangles, game.state.mover) == (((1, 2, 3),), 1)
    return game


@pytest.mark.parametrize(("dodge", "tangles"), [(0, ((1, 2),)), (1, ())])
def test_a_pounce_tangles_on_equal_or_higher_deals_no_damage_and_ends_the_turn(dodge, tangles):
    game = Fighting(*row_of(2))
    game.attack("pounce", 2, defence=bid(dodge))
    assert (game.state.tangles, game.cat(2).wounds, game.state.mover) == (tangles, 0, 2)


def test_cats_in_a_tangle_cannot_be_attacked_from_outside():
    game = tangled(*row_of(3))
    game.sealed({})
    assert game.options(3) == (SQUEEZE, WAIT, YIELD)


@pytest.mark.parametrize(("points", "tangle"), [(0, (1, 2)), (1, (1, 2, 3))])
def test_joining_takes_a_pounce_of_the_number_of_cats_and_ends_the_turn(points, tangle):
    game = tangled(cat(5), cat(4), cat(intelligence=1))
    game.sealed({})
    game.answer(3, SQUEEZE)
    game.answer(3, bid(points))
    assert (game.state.tangles, game.state.round) == ((tangle,), 2)


def test_the_highest_acts_whoever_holds_the_turn():
    game = tangled(*row_of(2))
    assert (game.state.mover, game.scene.awaited) == (2, (1, 2))
    game.sealed({})
    assert (game.cat(1).wounds, game.cat(2).wounds) == (0, 2)


def test_on_a_tie_at_the_top_nobody_acts_and_bids_are_spent():
    game = tangled(*row_of(2))
    game.sealed({2: effort("flee", 1)})
    assert (game.told(Struck), game.state.tangles, game.cat(2).spirit.spent) == ([], ((1, 2),), 1)


def test_a_fleer_leaves_and_next_acts_in_the_next_round():
    game = three_in_a_tangle()
    game.sealed({3: effort("flee")})
    assert (game.state.tangles, game.state.queue) == (((1, 2),), (2,))
    game.sealed({})
    assert game.state.queue == (1, 2, 3)


def test_a_tangle_ends_when_one_cat_is_left_in_it():
    game = tangled(*row_of(2))
    game.sealed({2: effort("flee", 2)})
    assert (game.state.tangles, game.state.step) == ((), "turn")


def test_a_tangle_ends_when_all_flee_even_on_a_tie():
    game = tangled(*row_of(2))
    game.sealed({1: effort("flee"), 2: effort("flee")})
    assert game.state.tangles == ()


def test_a_tangle_ends_when_only_allies_are_left_in_it():
    game = three_in_a_tangle(sides=[1, 2, 1])
    game.sealed({2: effort("flee", 2)})
    assert game.state.tangles == ()


def test_the_winner_may_hurt_any_other_cat_of_the_tangle_but_not_itself():
    game = three_in_a_tangle(sides=[1, 2, 1])
    with pytest.raises(Refusal, match="cats-refused-own-target"):
        game.answer(1, effort(target=1))
    game.sealed({1: effort("claws", 1, target=3)})
    assert (game.cat(2).wounds, game.cat(3).wounds) == (0, 2)


def test_with_no_target_named_an_ally_is_never_hit():
    game = three_in_a_tangle(sides=[1, 2, 1])
    game.sealed({1: effort("claws", 1)})
    assert (game.cat(2).wounds, game.cat(3).wounds) == (1, 0)


def test_several_tangles_may_exist_at_once():
    game = tangled(*row_of(4))
    game.sealed({})
    game.attack("pounce", 4)
    assert (game.state.tangles, game.scene.awaited) == (((1, 2), (3, 4)), (3, 4))


def test_a_belly_rake_adds_3_to_damage_in_a_tangle_only():
    sheets = cat(5, knacks=("belly_rake",)), cat(4)
    close, far = tangled(*sheets, orders={1: ASK}), Fighting(*sheets, orders={1: ASK})
    close.sealed({})
    far.attack("swat", 2)
    assert (close.options(1), far.options(1)) == ((bid(0), bid(0, "belly_rake")), (bid(0), bid(3)))


def test_a_dodge_left_in_the_draft_of_a_fighter_is_not_paid_for():
    game = tangled(cat(5, knacks=("timely_dodge",)), cat(4))
    game.sealed({1: effort("claws", 0, "timely_dodge")})
    assert game.cat(1).spent == 0

import pytest

from engine.cats.fight.damage import damage_dealt
from engine.cats.fight.events import Struck
from engine.cats.fight.prompts import CLAWS, KILL, YIELD
from engine.cats.sheet import Pool
from engine.referee.inputs import Handover, Timeout
from engine.referee.intervention import Halt, Leave
from engine.refusal import Refusal
from tests.engine.cats.cats import cat
from tests.engine.cats.fighting import ASK, Fighting, bid, effort, row_of, tangled


@pytest.mark.parametrize(("total", "damage"), [(3, 1), (4, 2), (5, 2), (6, 3)])
def test_damage_against_strength_3(total, damage):
    assert damage_dealt(total, 3) == damage


@pytest.mark.parametrize(("dodge", "wounds"), [(1, 2), (2, 0)])
def test_a_swat_hits_on_equal_or_higher_and_both_bids_are_spent(dodge, wounds):
    game = Fighting(cat(4), cat())
    game.attack("swat", 2, bid(1), bid(dodge))
    assert (game.cat(2).wounds, game.cat(1).intelligence.spent, game.state.mover) == (wounds, 1, 2)
    assert game.cat(2).spirit.spent + game.cat(2).spirit.lost >= dodge


@pytest.mark.parametrize(("swat", "total"), [(3, 4), (4, 6)])
def test_a_swat_of_double_the_jump_adds_2_to_the_damage_check(swat, total):
    game = Fighting(cat(4), cat())
    game.attack("swat", 2, bid(swat))
    assert game.told(Struck)[0].total == total


def test_swat_knacks_combine_each_paid_from_its_own_pool_and_a_glancing_blow_adds_to_damage():
    knacks = ("feint", "flurry", "glancing_blow")
    game = Fighting(cat(4, knacks=knacks), cat(3, spirit=9))
    game.attack("swat", 2, bid(0, *knacks))
    assert game.told(Struck)[0].total == 5
    assert (game.cat(1).strength.spent, game.cat(1).intelligence.spent, game.cat(1).spirit.spent) == (1, 1, 1)


def test_a_timely_dodge_adds_2_to_jump():
    game = Fighting(cat(4), cat(knacks=("timely_dodge",)))
    game.attack("swat", 2, bid(1), bid(0, "timely_dodge"))
    assert (game.cat(2).wounds, game.cat(2).intelligence.spent) == (0, 1)


@pytest.mark.parametrize(
    ("choice", "reason"),
    [(bid(3), "short"), (bid(0, "flurry"), "no-knack"), (bid(0, "feint"), "knack-elsewhere")],
)
def test_a_shared_pad_says_why_a_button_is_not_for_this_cat(choice, reason):
    game = Fighting(cat(4, knacks=("feint", "flurry")), cat(spirit=2, knacks=("feint",)))
    game.answer(1, {"act": "swat", "target": 2})
    with pytest.raises(Refusal, match=f"cats-refused-{reason}"):
        game.answer(2, choice)


def test_a_defender_with_nothing_to_bid_is_not_asked():
    game = Fighting(cat(4), cat(spirit=(4, 4)))
    game.answer(1, {"act": "swat", "target": 2})
    assert game.scene.awaited == (1,)


def test_only_the_cheapest_bid_for_each_amount_of_damage_is_offered():
    game = Fighting(cat(4), cat((4, 1)), orders={1: ASK})
    game.attack("swat", 2)
    assert game.options(1) == (bid(0), bid(1), bid(4))


def test_spent_points_are_lost_first_by_default():
    game = Fighting(cat(4), cat(intelligence=(4, 1)))
    game.attack("swat", 2)
    assert (game.cat(2).intelligence, game.cat(2).in_hand) == (Pool(score=4, lost=1), 9)


def test_the_defender_may_choose_each_point_it_loses():
    game = Fighting(cat(4), cat(intelligence=(4, 2)), orders={2: ASK})
    game.attack("swat", 2)
    game.answer(2, {"pool": "strength", "spent": 0})
    game.answer(2, {"pool": "intelligence", "spent": 1})
    assert (game.cat(2).strength, game.cat(2).intelligence) == (Pool(score=3, lost=1), Pool(score=4, spent=1, lost=1))


def test_leaving_does_not_undo_damage_already_dealt():
    game = Fighting(cat(4), cat(), orders={2: ASK})
    game.attack("swat", 2)
    game.give(Leave(seat=2, reason="gone"))
    assert (game.outcome.sheets[2].wounds, game.outcome.winners) == (2, (1,))


def test_an_unwounded_cat_with_nothing_in_hand_stays_up_until_its_first_wound():
    game = Fighting(cat(4), cat((3, 3), (4, 4), (4, 3)))
    game.attack("swat", 2, defence=bid(1))
    game.wait()
    game.attack("swat", 2)
    assert (game.state.seat(2).fate, game.outcome.winners) == ("fainted", (1,))


def test_a_wounded_cat_completes_its_last_action_and_if_both_fall_it_is_a_draw():
    game = Fighting(cat((4, 3, 1), (4, 3), (4, 4)), cat((3, 3), (4, 4), (5, 5)))
    game.attack("swat", 2, bid(1))
    assert (game.cat(2).wounds, game.state.ending, game.outcome.winners) == (2, "nobody", ())


def test_a_fainted_cat_cannot_be_targeted():
    game = Fighting(cat(5), cat(4), cat((3, 3), (4, 4), (4, 4)))
    game.attack("swat", 3)
    assert {option.get("target") for option in game.options(2)} == {1, None}


@pytest.mark.parametrize(("lost", "fate"), [(2, "fainted"), (3, "near_death")])
def test_fainting_with_three_quarters_lost_is_near_death_and_not_death(lost, fate):
    game = Fighting(cat(5), cat((4, 0, 4), (4, 4 - lost, lost), (4, 3)))
    game.attack("swat", 2, bid(1), bid(1))
    sheet = game.outcome.sheets[2]
    assert (game.state.seat(2).fate, sheet.near_death, sheet.dead) == (fate, fate == "near_death", False)


def test_training_returns_each_point_to_what_it_was_and_keeps_older_wounds():
    before = cat((3, 0, 1), (4, 1))
    game = Fighting(cat(4), before, stakes="training")
    game.attack("swat", 2)
    assert game.cat(2).wounds == 3
    game.answer(2, YIELD)
    assert game.outcome.sheets[2] == before


def test_training_stopped_by_the_gm_leaves_no_wounds_either():
    game = Fighting(cat(4), cat(), stakes="training")
    game.attack("swat", 2)
    game.give(Halt(reason="gm"))
    assert game.outcome.sheets[2] == cat()


def test_a_wounded_cat_that_trains_away_its_last_point_loses_and_gets_one_back():
    game = Fighting(cat(4), cat((3, 2, 1), (4, 4), (4, 3)), stakes="training")
    game.attack("swat", 2, defence=bid(1))
    assert (game.outcome.winners, game.outcome.sheets[2].in_hand) == ((1,), 1)


def at_a_last_bite(**options):
    game = tangled(cat(4), cat(1, 1, 2), **options)
    game.sealed({1: effort("bite")})
    return game


def test_a_bite_adds_1_after_the_damage_check():
    game = tangled(*row_of(2))
    game.sealed({1: effort("bite")})
    assert game.cat(2).wounds == 3


def test_a_killing_bite_is_confirmed_first():
    game = at_a_last_bite()
    assert game.scene.awaited == (1,)
    game.answer(1, KILL)
    assert game.outcome.sheets[2].dead


def test_a_killing_bite_leaves_an_absent_players_cat_to_the_gm():
    game = at_a_last_bite()
    game.give(Handover(2, {"away": True}))
    game.answer(1, KILL)
    assert (game.state.seat(2).fate, game.outcome.sheets[2].dead) == ("spared", False)


def test_a_biter_may_spare_and_a_deadline_always_does():
    spared, late = at_a_last_bite(), at_a_last_bite()
    spared.answer(1, CLAWS)
    late.give(Timeout())
    assert spared.cat(2) == late.cat(2)
    assert (late.cat(2).wounds, late.cat(2).dead) == (3, False)


def test_a_bite_kills_a_cat_that_faints_by_its_own_last_bid():
    game = tangled(cat(6), cat((3, 1, 1), (4, 4), (4, 4)))
    game.sealed({1: effort("bite"), 2: effort("claws", 1)})
    game.answer(1, KILL)
    assert game.outcome.sheets[2].dead


def test_a_victim_cannot_turn_an_unconfirmed_bite_into_a_killing_one():
    game = tangled(cat(4), cat((3, 2), (4, 4), (4, 4)), orders={2: ASK})
    game.sealed({1: effort("bite")})
    assert all(option["spent"] for option in game.options(2))


@pytest.mark.parametrize(("terms", "fate"), [({"death": False}, "fainted"), ({"stakes": "training"}, "beaten")])
def test_without_death_a_last_bite_is_a_defeat(terms, fate):
    game = at_a_last_bite(**terms)
    assert (game.state.seat(2).fate, game.outcome.sheets[2].dead) == (fate, False)


def test_a_cat_whose_player_is_missing_a_deadline_does_not_die():
    game = tangled(cat(4), cat(1, 1, 2))
    game.answer(1, effort("bite"))
    game.give(Timeout())
    game.answer(1, KILL)
    assert (game.state.seat(2).fate, game.outcome.sheets[2].dead) == ("spared", False)

import pytest

from engine.cats.fight.events import RoundEnded
from engine.cats.fight.kind import GO_ON, STOP
from engine.cats.fight.prompts import YIELD
from engine.referee.inputs import Arrival, Timeout
from engine.referee.intervention import Aside, Dawn, Leave
from engine.referee.scene import Controller
from engine.refusal import Refusal
from engine.state import OWN_SIDE, Seat
from tests.engine.cats.cats import cat
from tests.engine.cats.fighting import WAIT, Fighting, bid, row_of, tangled


def latecomer(side=OWN_SIDE):
    return Arrival(Seat(id=0, name="Late", gender="f", sheet=cat(strength=15), side=side), Controller(player=99))


def test_the_stronger_moves_first_and_then_the_one_with_more_strength_in_hand():
    assert Fighting(cat((4, 2)), cat((4, 1)), cat((5, 5))).state.order == (3, 2, 1)


def test_an_ambusher_moves_before_the_strongest():
    assert Fighting(cat(5), cat(4), cat(2), ambusher=3).state.order == (3, 1, 2)


def test_a_full_tie_goes_to_d100_and_only_tied_rolls_are_rolled_again():
    game = Fighting(cat(), cat(), cat(), dice=[40, 90, 40, 7, 99])
    assert game.state.order == (2, 3, 1)
    assert "Reed: Strength 3, 3 in hand, 🎲 40 → 99" in game.shown("en")


def test_the_order_is_fixed_though_stamina_changes():
    game = Fighting(cat(4, knacks=("flurry",)), cat((4, 1)))
    game.attack("swat", 2, bid(0, "flurry"), bid(3))
    game.wait()
    assert (game.state.round, game.state.queue) == (2, (1, 2))
    assert game.told(RoundEnded) == [RoundEnded(round=1)]


def test_only_the_turn_holder_may_move():
    with pytest.raises(Refusal, match="refused-not-offered"):
        Fighting(*row_of(2)).answer(2, WAIT)


def test_a_latecomer_moves_last_in_this_round_and_does_not_disturb_a_sealed_bid():
    game = Fighting(*row_of(2))
    game.answer(1, {"act": "swat", "target": 2})
    game.answer(1, bid(1))
    game.give(latecomer(side=2))
    assert (game.state.queue, game.scene.awaited, game.state.seat(3).side) == ((1, 2, 3), (2,), 2)


def test_a_thirteenth_cat_is_refused():
    with pytest.raises(Refusal, match="refused-scene-full") as refused:
        Fighting(*row_of(12)).give(latecomer())
    assert refused.value.details == {"most": 12}


def test_a_fainted_cat_cannot_fight():
    with pytest.raises(Refusal, match="cats-refused-fainted"):
        Fighting(cat(), cat((1, 0, 1), (1, 1), (1, 1)))


def test_allies_are_not_offered_as_targets():
    game = Fighting(*row_of(3), sides=[1, 1, 2])
    assert game.options(1) == ({"act": "swat", "target": 3}, {"act": "pounce", "target": 3}, WAIT, YIELD)


def test_the_last_side_standing_wins_with_its_fallen():
    game = Fighting(cat(5), cat(4), cat((3, 3), (4, 4), (4, 4)), sides=[1, 2, 2])
    game.attack("swat", 3)
    game.wait()
    game.answer(1, YIELD)
    assert (game.state.seat(3).fate, game.outcome.winners) == ("fainted", (2, 3))


def test_a_cat_that_yielded_is_no_winner_when_its_side_wins():
    game = Fighting(*row_of(3), sides=[1, 2, 1])
    game.answer(1, YIELD)
    game.answer(2, YIELD)
    assert game.outcome.winners == (3,)


def test_a_cat_that_marked_stop_leaves_at_the_end_of_the_round_and_loses():
    game = Fighting(*row_of(2))
    game.give(Aside(seat=2, choice=STOP))
    game.wait()
    assert not game.scene.over
    game.wait()
    assert game.outcome.winners == (1,)


def test_the_stop_mark_can_be_taken_back():
    game = Fighting(*row_of(2))
    game.give(Aside(seat=2, choice=STOP))
    game.give(Aside(seat=2, choice=GO_ON))
    game.wait(2)
    assert game.state.round == 2


def test_a_tangle_holds_a_cat_that_marked_stop_until_all_have():
    game = tangled(cat(4), cat((4, 1)))
    game.give(Aside(seat=2, choice=STOP))
    game.sealed({})
    assert game.state.seat(2).standing
    game.give(Aside(seat=1, choice=STOP))
    game.sealed({})
    game.sealed({})
    assert (game.state.ending, game.outcome.winners) == ("agreed", ())


def test_five_rounds_in_a_row_without_damage_are_a_draw():
    game = Fighting(*row_of(2))
    game.attack("swat", 2)
    game.wait(10)
    assert not game.scene.over
    game.wait()
    assert (game.state.round, game.state.ending) == (6, "stalemate")


@pytest.mark.parametrize(("seat", "winner"), [(1, 2), (2, 1)])
def test_in_a_tangle_a_cat_may_yield_on_anyones_turn(seat, winner):
    game = tangled(*row_of(2))
    game.give(Aside(seat=seat, choice=YIELD))
    assert game.outcome.winners == (winner,)


def test_when_its_target_leaves_the_attacker_keeps_the_turn_and_its_bid():
    game = Fighting(*row_of(3))
    game.answer(1, {"act": "swat", "target": 2})
    game.answer(1, bid(2))
    game.give(Leave(seat=2, reason="gone"))
    assert (game.state.step, game.state.mover, game.cat(1).spent) == ("turn", 1, 0)


def test_a_missed_turn_is_a_wait_and_a_second_one_withdraws_the_cat():
    game = Fighting(*row_of(2))
    game.give(Timeout())
    game.wait()
    game.give(Timeout())
    assert (game.outcome.winners, game.cat(1).spent) == ((2,), 0)


def test_a_night_gives_nothing_back_in_the_middle_of_a_fight():
    game = Fighting(cat((5, 2, 1)), cat())
    game.give(Dawn())
    assert (game.cat(1).spent, game.cat(1).wounds) == (2, 1)


@pytest.mark.parametrize(("blows", "growth", "gained"), [(1, True, 1), (0, True, 0), (1, False, 0)])
def test_a_fight_with_damage_gives_experience_where_growth_is_on(blows, growth, gained):
    game = Fighting(*row_of(2), growth=growth)
    game.attack("swat", 2, defence=bid(1 - blows))
    game.answer(2, YIELD)
    assert [sheet.experience for sheet in game.outcome.sheets.values()] == [gained, gained]


@pytest.mark.parametrize(("language", "stop"), [("en", "Enough"), ("ru", "Хватит")])
def test_a_lone_player_is_not_told_of_a_stop_button_that_it_lacks(language, stop):
    assert stop not in Fighting(*row_of(2), npcs={2}).shown(language)
    assert Fighting(*row_of(2)).shown(language).count(stop) == 2

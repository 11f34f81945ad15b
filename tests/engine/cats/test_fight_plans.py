"""Answering ahead."""

import pytest

from engine.cats.fight.events import Attacked
from engine.cats.fight.prompts import YIELD
from engine.dice import LiveDice
from engine.referee.planned_turn import PlannedTurn, in_peril
from engine.referee.rewind import rewind
from engine.referee.scene import Controller, Scene
from engine.refusal import Refusal
from tests.engine.cats.cats import cat
from tests.engine.cats.fighting import Fighting, bid, effort, row_of, tangled

NO_DODGE = {seat: {"defence": 0} for seat in (1, 2, 3)}


def swat(target):
    return {"act": "swat", "target": target}


def plan(game, seat, choice, then=None, repeats=False):
    game.scene = PlannedTurn.of(game.scene, seat).answered(choice, then)
    if repeats:
        game.scene = PlannedTurn.of(game.scene, seat).repeating(True)


def attackers(game):
    return [event.seat for event in game.told(Attacked)]


def test_a_plan_is_secret_until_its_turn_and_is_then_played_once_with_its_bid():
    game = Fighting(*row_of(2), orders=NO_DODGE)
    before = game.shown("en")
    plan(game, 2, swat(1), bid(2))
    assert game.shown("en") == before
    game.wait()
    assert [(event.seat, event.attack.bid) for event in game.told(Attacked)] == [(2, 2)]
    game.wait()
    assert (game.scene.awaited, attackers(game)) == ((2,), [2])


def test_a_plan_gives_the_events_of_the_same_answer_given_in_turn():
    early, in_turn = (Fighting(*row_of(2), orders=NO_DODGE) for _ in range(2))
    plan(early, 2, swat(1), bid(1))
    early.wait()
    in_turn.wait()
    in_turn.attack("swat", 1, bid(1))
    assert early.entries == in_turn.entries


def test_a_plan_whose_target_has_entered_a_tangle_is_asked_again():
    game = Fighting(*row_of(3), orders=NO_DODGE)
    plan(game, 2, swat(3), bid())
    game.attack("pounce", 3)
    assert (game.scene.awaited, game.state.step, attackers(game)) == ((2,), "turn", [1])


def test_a_plan_that_can_no_longer_be_paid_for_is_asked_again():
    game = Fighting(cat(5), cat(3, 5, 3), orders=NO_DODGE)
    plan(game, 2, swat(1), bid(5))
    game.attack("swat", 2)
    assert (game.scene.awaited, game.state.step, game.cat(2).spent) == ((2,), "turn", 0)


def test_a_repeated_plan_goes_on_until_its_cat_is_hurt():
    game = Fighting(cat(5, spirit=5), cat(), orders=NO_DODGE)
    plan(game, 2, swat(1), bid(), repeats=True)
    game.wait(3)
    game.attack("swat", 2)
    assert (attackers(game), game.scene.awaited) == ([2, 2, 2, 1], (2,))


def test_a_repeated_plan_stops_when_a_cat_leaves():
    game = Fighting(cat(6, spirit=5), cat(5), cat(4), orders=NO_DODGE)
    plan(game, 2, swat(1), bid(), repeats=True)
    game.wait()
    game.answer(3, YIELD)
    game.wait()
    assert (attackers(game), game.scene.awaited) == ([2], (2,))


def test_a_last_point_cannot_be_planned():
    game = Fighting(cat(5), cat((3, 3), (4, 3), (4, 4)))
    with pytest.raises(Refusal, match="refused-not-ahead"):
        plan(game, 2, swat(1), bid(1))


def test_a_plan_is_not_played_once_its_bid_has_become_the_last_point():
    game = Fighting(cat(5), cat((3, 3), (4, 3), (4, 3)))
    plan(game, 2, swat(1), bid(1))
    game.attack("swat", 2, defence=bid(1))
    assert (game.cat(2).in_hand, game.scene.awaited, game.state.step) == (1, (2,), "turn")


@pytest.mark.parametrize(("stakes", "awaited"), [("training", (1,)), ("real", (1, 2))])
def test_a_plan_is_not_played_in_peril(stakes, awaited):
    """The first cat's bite would deal 4, which is all that the second has."""
    game = tangled(cat(4, spirit=1), cat(1, 1, 2), stakes=stakes)
    game.sealed({1: effort("flee")})
    game.answer(2, effort())
    plan(game, 2, effort())
    game.answer(1, effort("flee"))
    assert (game.state.mover, game.scene.awaited) == (2, awaited)


def test_an_opponent_is_a_peril_only_while_the_gm_plays_it():
    state = tangled(cat(4, spirit=1), cat(1, 1, 2)).state
    scene = Scene(kind_name="cats.fight", state=state.changed(1, npc="rogue"), controllers={2: Controller(player=2)})
    assert [in_peril(scene, 2), in_peril(scene.with_controller(1, player=9), 2)] == [False, True]


def test_undo_drops_the_plan_of_a_cat_that_is_asked_again_and_keeps_the_others():
    game = Fighting(*row_of(3), orders=NO_DODGE)
    snapshot = game.scene
    game.wait()
    plan(game, 1, swat(2), bid())
    plan(game, 3, swat(2), bid())
    scene = rewind(game.scene, snapshot, False, LiveDice(1)).scene
    assert (scene.controller(1).plan, scene.controller(3).plan.choice) == (None, swat(2))


@pytest.mark.parametrize("repeats", [False, True])
def test_undo_does_not_play_a_plan_again(repeats):
    game = Fighting(*row_of(2), orders=NO_DODGE)
    plan(game, 2, swat(1), bid(), repeats)
    snapshot = game.scene
    game.wait()
    game.scene = rewind(game.scene, snapshot, False, LiveDice(1)).scene
    game.wait()
    assert (game.scene.awaited, game.state.step) == ((2,), "turn")

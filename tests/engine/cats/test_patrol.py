import pytest

from engine.cats.hunt.patrol import GO_HOME, MOST_HUNTERS, signed
from engine.cats.hunt.prompts import LEAVE, ROUTINE, STAND
from engine.cats.rules import CatRules
from engine.cats.sheet import Day
from engine.dice import ScriptedDice
from engine.referee.advance import advance
from engine.referee.inputs import Answer, Arrival, Resume, Timeout
from engine.referee.replay import Disagreement, replay
from engine.referee.scene import Controller
from engine.refusal import Refusal
from engine.state import Seat, Setup
from tests.engine.cats.cats import seats_for
from tests.engine.cats.hunting import HUNTER, MOUSE, by
from tests.engine.cats.test_hunt_faults import FOXY, TRAIL, at_the_fox
from tests.engine.playing import Playing


def patrol(hunters=2, **rules):
    setup = Setup(kind="cats.patrol", seats=seats_for([HUNTER] * hunters, [1] * hunters), rules=CatRules(**rules))
    return Playing(setup, [MOUSE] * hunters)


def catch(game, seat):
    for skill, difficulty in (("listen", 6), ("sneak", 2), ("pounce", 2), ("bite", 2)):
        game.answer(seat, signed(seat, by(skill)), [difficulty])


def arrival(sheet=HUNTER):
    return Arrival(Seat(id=0, name="Newcomer", gender="f", sheet=sheet), Controller(player=99))


def test_an_answer_is_played_at_once_and_ages_only_its_own_buttons():
    game = patrol()
    step = game.scene.step
    catch(game, 1)
    assert not game.scene.kind.keeps(game.state, 1)
    game.give(Answer(2, step, signed(2, by("listen"))), [6])
    with pytest.raises(Refusal, match="old-button"):
        game.give(Answer(2, step, signed(2, LEAVE)))
    assert list(replay(game.entries))[-1][1] == game.state


def test_a_journal_cannot_answer_for_a_hunter_who_is_home():
    game = patrol()
    game.answer(1, signed(1, LEAVE))
    with pytest.raises(Disagreement):
        list(replay([*game.entries, game.entries[-1]]))


def test_a_deadline_ends_it_and_each_catch_is_its_own_hunters():
    game = patrol(3)
    catch(game, 2)
    game.give(Timeout())
    assert game.scene.over
    assert (game.outcome.depositors, len(game.outcome.deposits)) == ((2,), 1)
    assert all(sheet.in_hand == HUNTER.in_hand for sheet in game.outcome.sheets.values())


def test_a_lone_leader_waits_for_company():
    game = patrol(1)
    catch(game, 1)
    assert GO_HOME in game.options(1)
    game.give(arrival(), [MOUSE])
    game.answer(2, signed(2, LEAVE))
    assert game.scene.over


def test_the_limits_of_a_patrol_and_of_a_days_hunts_hold_for_a_latecomer():
    with pytest.raises(Refusal, match="cannot-join"):
        patrol(MOST_HUNTERS).give(arrival())
    with pytest.raises(Refusal, match="hunted-enough"):
        patrol().give(arrival(HUNTER.but(today=Day(hunts=10))))


def test_orders_that_outrun_the_budget_are_played_on_though_others_are_awaited():
    scene, dice = patrol(routine=True).scene, ScriptedDice([6, 2, 2, 2])
    scene = advance(scene, Answer(1, scene.step, signed(1, ROUTINE)), dice, budget=1).scene
    assert scene.runs_on
    scene = advance(scene, Resume(), dice).scene
    assert (scene.state.seat(1).ending, scene.awaited, scene.runs_on) == ("carried", (2,), False)


def test_on_patrol_the_fox_cannot_be_fought():
    game = Playing(
        Setup(
            kind="cats.patrol",
            seats=seats_for([HUNTER.but(skills=dict.fromkeys(("listen", "sneak", "pounce", "bite"), 9))]),
            rules=FOXY,
            terms=TRAIL,
        ),
        [1],
    )
    at_the_fox(game)
    assert game.scene.prompts[1].name == "fox"
    assert signed(1, STAND) not in game.options(1)

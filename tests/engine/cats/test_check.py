import pytest

from engine.catalog import systems
from engine.cats.rules import CatRules
from engine.cats.trial import TrialSetup, referee
from engine.dice import ScriptedDice
from engine.referee.advance import advance, begin
from engine.referee.inputs import Answer, Arrival, Timeout
from engine.referee.scene import Controller
from engine.refusal import Refusal
from engine.state import Seat
from tests.engine.cats.cats import cat, seats_for
from tests.engine.extremes import cat_house, great_cat
from tests.engine.playing import Playing

PLAIN = cat()


def own(difficulty, sheet=PLAIN):
    return Playing(TrialSetup(seats=seats_for([sheet]), rules=CatRules(), skill="smell", difficulty=difficulty))


def opposed():
    game = Playing(TrialSetup(seats=seats_for([PLAIN]), rules=CatRules(), skill="sneak", mode="opposed"))
    game.give(Arrival(Seat(id=0, name="Moth", gender="f", sheet=PLAIN, side=2), Controller(player=2)))
    game.answer(2, {"skill": "listen"})
    return game


def called(*answers):
    """The journal and the scene after those answers. Seat 3 is the GM's."""
    setup = TrialSetup(seats=(*seats_for([PLAIN] * 2), referee(3)), rules=CatRules(), skill="smell", mode="called")
    progress = begin(setup, {seat: Controller(player=seat) for seat in (1, 2, 3)}, ScriptedDice(()))
    entries, first = progress.entries, progress.scene.step
    for seat, choice in answers:
        progress = advance(progress.scene, Answer(seat, first, choice), ScriptedDice(()))
        entries += progress.entries
    return entries, progress.scene


@pytest.mark.parametrize(("difficulty", "winners"), [(4, (1,)), (9, ())])
def test_a_free_success_and_a_hopeless_try_ask_nothing(difficulty, winners):
    game = own(difficulty)
    assert (game.scene.over, game.outcome.winners, game.outcome.sheets[1]) == (True, winners, PLAIN)


def test_against_an_unknown_difficulty_a_cat_of_twenty_knacks_is_offered_the_modest_bids_and_its_best():
    house = cat_house("smell")
    rules = systems()["cats"].rules({"house": house})
    state = Playing(TrialSetup(seats=seats_for([great_cat(house)]), rules=rules, skill="smell")).state
    *modest, best = state.worthwhile(1)
    assert modest == [check for check in state.bids(1).cheapest(lambda total: total) if check.price <= 6]
    assert best.total == state.bids(1).best_total() > modest[-1].total


def test_a_wounded_cat_may_succeed_with_its_last_point_and_faint():
    game = own(5, cat((3, 2, 1), (4, 3), (4, 4)))
    assert "⚠️" in game.shown("en")
    game.answer(1, {"bid": 1})
    assert (game.outcome.winners, game.outcome.sheets[1].fainted) == ((1,), True)


@pytest.mark.parametrize(("bid", "winners"), [(0, (1,)), (1, ()), (2, (2,))])
def test_the_higher_of_two_sealed_sums_wins_and_both_pay(bid, winners):
    game = opposed()
    assert game.answer(1, {"bid": 1}) == []
    game.answer(2, {"bid": bid})
    assert game.outcome.winners == winners
    assert [sheet.spent for sheet in game.outcome.sheets.values()] == [1, bid]


def test_nobody_bids_more_than_they_have_or_pays_for_a_missed_deadline():
    game = opposed()
    with pytest.raises(Refusal):
        game.answer(1, {"bid": 5})
    game.give(Timeout())
    assert list(game.outcome.sheets.values()) == [PLAIN, PLAIN]


def test_a_hidden_difficulty_leaves_no_trace_while_a_cat_has_yet_to_answer():
    (easy, one), (hard, other) = (called((3, {"difficulty": each}), (1, {"bid": 1})) for each in (2, 19))
    assert (easy, one.state) == (hard, other.state)
    assert not one.kind.keeps(one.state, 1)


@pytest.mark.parametrize("place", range(3))
def test_the_difficulty_is_revealed_by_the_last_answer_whoever_gives_it(place):
    answers = [(1, {"bid": 1}), (2, {"bid": 0})]
    answers.insert(place, (3, {"difficulty": 5}))
    _, scene = called(*answers)
    assert (scene.over, scene.state.difficulty, scene.state.winners) == (True, 5, (1,))

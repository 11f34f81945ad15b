"""Dice go side by side, each leader before its helpers; then any roll-off, then the leader's fall."""

import pytest

from engine.cliche.orders import COVER, HOLD_BACK
from engine.cliche.rest import keeping_watch
from engine.cliche.round import Combatant, with_fate
from engine.cliche.teams import Exchange, LeaderFell, RolledOff
from engine.cliche.versus import CAPTURE, KILL, LEAD, SPARE, SPARE_ALL, YIELD
from engine.referee.inputs import Handover, Timeout
from engine.referee.intervention import Leave
from tests.engine.cliche.fighters import contest, dice_left, fight, fighter, only, play_round
from tests.engine.playing import Playing

ONE, TWO, THREE = (fighter(light=dice) for dice in (1, 2, 3))


def test_styles_have_no_edge_and_the_lower_roll_loses_a_die():
    game = Playing(contest(fighter(light=2, heavy=2, strength=1), fighter(medium=2)))
    play_round(game, [3, 3, 4, 4], {1: fight(cliche="light")})
    assert game.state.seat(1).sheet == fighter(light=(1, 2), heavy=2, strength=1)


@pytest.mark.parametrize(("choice", "fate"), [(SPARE, "spared"), (CAPTURE, "captured"), (KILL, "killed")])
def test_the_winner_chooses_the_losers_fate(choice, fate):
    game = Playing(contest(ONE, ONE))
    play_round(game, [4, 3])
    game.answer(1, choice)
    assert (game.state.seat(2).fate, game.outcome.sheets[2].dead) == (fate, choice == KILL)
    assert game.outcome.winners == (1,)


@pytest.mark.parametrize(("stakes", "fate"), [("death", "killed"), ("serious", "out")])
def test_a_lethal_blow_kills_only_in_a_fight_to_the_death(stakes, fate):
    game = Playing(contest(ONE, THREE, stakes=stakes))
    play_round(game, [6, 1, 1, 1])
    assert game.state.seat(2).fate == fate


@pytest.mark.parametrize(("stakes", "luck"), [("death", 0), ("serious", 1)])
def test_luck_returns_after_a_fight_that_was_not_to_the_death(stakes, luck):
    game = Playing(contest(ONE, fighter(light=1, luck=1), stakes=stakes))
    play_round(game, [6, 1, 1])
    game.answer(1, SPARE)
    assert game.outcome.sheets[2].luck.current == luck


def test_sparring_leaves_no_trace_and_no_fate_to_choose():
    game = Playing(contest(ONE, ONE, stakes="sparring"))
    play_round(game, [6, 1])
    assert game.scene.over
    assert game.outcome.sheets == {1: ONE, 2: ONE}


def test_with_death_off_the_winner_cannot_kill():
    game = Playing(contest(ONE, ONE, death=False))
    play_round(game, [4, 3])
    assert game.options(1) == (SPARE, CAPTURE)


def test_one_who_yields_cannot_be_killed():
    game = Playing(contest(ONE, ONE, stakes="death"))
    play_round(game, [], {2: YIELD})
    assert game.options(1) == (SPARE, CAPTURE)


def test_if_both_yield_it_is_a_draw():
    game = Playing(contest(ONE, ONE))
    play_round(game, [], {1: YIELD, 2: YIELD})
    assert game.scene.over
    assert game.outcome.winners == ()


@pytest.mark.parametrize("present", [1, 2])
def test_a_missed_deadline_neither_kills_nor_dies(present):
    game = Playing(contest(ONE, ONE, stakes="death"))
    game.answer(present, fight())
    game.give(Timeout(), [6, 1])
    assert not game.state.seat(2).sheet.dead


def test_one_who_fell_while_its_player_was_away_cannot_be_killed_once_the_player_is_back():
    game = Playing(contest(ONE, ONE))
    game.give(Handover(2, {"away": True}))
    game.answer(1, fight(), [4, 3])
    game.give(Handover(2, {"away": False}))
    assert game.options(1) == (SPARE, CAPTURE)
    assert with_fate(game.state.seat(2), "killed")[0].fate == "reprieved"


def test_one_whose_player_goes_away_after_its_fall_is_not_killed():
    fallen, _ = with_fate(Combatant.seated(contest(ONE).seats[0]), "out")
    assert with_fate(fallen, "killed")[0].sheet.dead
    assert with_fate(fallen.but(absent=True), "killed")[0].fate == "reprieved"


def test_the_largest_pool_leads_and_helpers_count_only_sixes():
    game = Playing(contest([TWO, THREE], THREE))
    assert only(Exchange, play_round(game, [2, 2, 2, 6, 5, 3, 3, 3])).totals == [12, 9]


def test_a_team_may_choose_another_leader():
    game = Playing(contest([TWO, THREE], THREE))
    assert only(Exchange, play_round(game, [5, 5, 5, 5, 5, 3, 3, 3], {1: LEAD})).totals == [10, 9]
    assert game.state.leaders[1] == 1


def test_without_a_volunteer_the_lowest_of_a_roll_off_takes_the_damage():
    game = Playing(contest([THREE, TWO, TWO], TWO))
    events = play_round(game, [2] * 3 + [1] * 4 + [4, 4] + [5, 2, 2] + [6, 1])
    assert only(RolledOff, events).throws == ({1: 5, 2: 2, 3: 2}, {2: 6, 3: 1})
    assert dice_left(game) == [3, 2, 1, 2]


def test_a_volunteer_takes_double_and_doubles_the_leaders_cliche_for_one_round():
    game = Playing(contest([fighter(light=3, agility=1), THREE], THREE), orders={2: {"cover": "ask"}})
    play_round(game, [2] * 4 + [1] * 3 + [3] * 3)
    game.answer(2, COVER)
    assert dice_left(game) == [3, 1, 3]
    play_round(game, [2] * 7 + [1] + [3] * 3)
    assert game.state.pool(game.state.seat(1)).size == 4


def test_the_leaders_fall_costs_the_team_a_die_roll_of_damage_and_brings_a_new_leader():
    game = Playing(contest([fighter(light=1, agility=4), TWO, fighter(light=4)], TWO, stakes="sparring"))
    events = play_round(game, [1] * 11 + [4, 4] + [1, 2, 3] + [3])
    assert only(LeaderFell, events).damage == 3
    assert dice_left(game) == [0, 1, 2, 2]
    assert game.state.leaders[1] == 3


def test_a_whole_team_may_fall_with_its_leader_and_be_spared_at_once():
    game = Playing(contest([ONE, ONE], ONE))
    play_round(game, [3, 1, 4])
    play_round(game, [1, 2, 6], {1: HOLD_BACK, 2: HOLD_BACK})
    game.answer(3, SPARE_ALL)
    assert [fighter.fate for fighter in game.state.seats] == ["spared", "spared", None]


def test_of_three_sides_each_loser_pays_by_its_own_margin():
    game = Playing(contest(*[fighter(light=4)] * 3))
    play_round(game, [6] * 4 + [5] * 4 + [4, 4, 3, 3])
    assert dice_left(game) == [4, 3, 2]


def test_a_self_running_opponent_fights_and_spares():
    setup = contest(ONE, ONE)
    game = Playing(setup.but(seats=(setup.seats[0], setup.seats[1].but(npc="recruit"))))
    game.answer(1, fight(), [3, 4])
    assert game.state.seat(1).fate == "spared"


def test_a_winner_who_leaves_spares_the_losers_only_if_it_was_the_last():
    game = Playing(contest([THREE, ONE], ONE))
    play_round(game, [1, 1, 2, 1, 3])
    game.give(Leave(seat=2, reason="gone"))
    assert game.scene.awaited == (1,)
    game.give(Leave(seat=1, reason="gone"))
    assert (game.scene.over, game.state.seat(3).fate) == (True, "spared")


def test_a_watcher_who_is_put_out_can_be_watched_over():
    game = Playing(contest(ONE, ONE.but(watching=3)))
    play_round(game, [4, 3])
    game.answer(1, SPARE)
    assert keeping_watch(game.outcome.sheets | {3: ONE}, 1, 2).watching == 2

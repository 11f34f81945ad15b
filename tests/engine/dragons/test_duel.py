"""The duel's rules, with the dice written out."""

import pytest

from engine.dragons.events import Ambushed, Blow, Fell, Initiative, Landed, Spared
from engine.dragons.state import FIGHT, FLEE, KILL, LAND, MOST_DRAGONS, MOST_TURNS, SPARE, YIELD, strike
from engine.referee.inputs import Arrival, Handover, Timeout
from engine.referee.intervention import EditSheet, Leave
from engine.referee.scene import Controller
from engine.refusal import Refusal
from engine.state import OWN_SIDE, Seat
from tests.engine.dragons.dragons import BITE_MISSES, BREATH_MISSES, BREEDS, RED, breath_for, duel_setup, fighting
from tests.engine.playing import Playing

WYVERN, DRAKE = BREEDS["wyvern"], BREEDS["drake"]
LATECOMER = Arrival(Seat(id=0, name="Late", gender="m", sheet=RED, side=OWN_SIDE), Controller(player=9))


def health(game, seat):
    return game.state.seat(seat).sheet.health


def test_the_drake_fails_to_flee_the_wyvern_and_it_costs_no_turn():
    game = Playing(duel_setup(WYVERN, DRAKE))
    chase, _ = game.answer(2, FLEE, [20, 25, 10, 90])
    assert (chase.fleer.total, chase.pursuers[0].total, chase.escaped) == (160, 225, False)
    assert game.scene.awaited == (2,)


def test_the_wyvern_leaves_the_drake_in_mid_fight_as_a_defeat_without_death():
    game = fighting(WYVERN, DRAKE, stakes="death")
    chase = game.answer(1, FLEE, [47, 92])[0]
    assert (chase.fleer.total, chase.pursuers[0].total, chase.escaped) == (247, 232, True)
    assert game.outcome.winners == (2,)
    assert not game.outcome.sheets[1].dead


def test_slipping_away_before_initiative_is_no_defeat():
    game = Playing(duel_setup())
    game.answer(2, FLEE, [51, 50])
    assert game.scene.over
    assert game.outcome.winners == ()


def test_an_equal_total_does_not_flee_and_uses_the_turn():
    game = fighting()
    game.answer(1, FLEE, [50, 50])
    assert game.scene.awaited == (2,)


def test_where_fleeing_takes_no_turn_it_is_tried_once_a_turn():
    game = fighting(fleeing_takes_turn=False)
    game.answer(1, FLEE, [50, 50])
    assert FLEE not in game.options(1)
    game.answer(1, strike("bite", 2), BITE_MISSES)
    assert FLEE in game.options(2)


def test_a_fleer_rolls_once_and_must_beat_every_enemy_but_no_ally():
    game = fighting(RED, RED, RED, RED, sides=[1, 2, 2, 1])
    game.answer(1, FLEE, [60, 10, 60])
    assert game.state.seat(1).standing


def test_a_hopeless_flight_is_not_offered():
    assert FLEE not in fighting(RED.but(speed=101), RED).options(1)
    assert FLEE in fighting(RED.but(speed=102), RED).options(1)


def test_initiative_81_against_61_puts_red_first():
    game = Playing(duel_setup())
    assert game.answer(2, FIGHT, [81, 61]) == [Initiative(rolls=((1, 81), (2, 61)))]
    assert game.scene.awaited == (1,)


def test_only_those_who_tie_roll_initiative_again():
    game = Playing(duel_setup(RED, RED, RED, sides=[1, 1, 2]))
    game.answer(3, FIGHT, [40, 70, 40, 5, 5, 1, 99])
    assert game.state.order == (2, 3, 1)


def test_a_surprise_attack_goes_first_with_no_roll():
    game = Playing(duel_setup(ambusher=2))
    assert game.answer(2, FIGHT) == [Ambushed(seat=2)]
    assert game.scene.awaited == (2,)


def test_the_worked_round_breath_hits_for_12_and_the_bite_misses():
    game = fighting()
    [breath] = game.answer(1, strike("breath", 2), [37, 97, 50, 44, 9, 1, 4, 2, 2, 5, 10, 2, 9, 1, 6])
    assert (breath.hit, sum(breath.damage_dice), breath.damage, health(game, 2)) == (True, 42, 12, 238)
    [bite] = game.answer(2, strike("bite", 1), [36, 79, 94])
    assert (bite.hit, health(game, 1)) == (False, 250)
    assert (game.scene.awaited, game.state.round) == ((1,), 2)


@pytest.mark.parametrize("dice", [[60, 60, 60, 61, 1], [60, 1, 1, 60, 1]], ids=["a larger sum", "an equal die"])
def test_breath_hits_only_on_a_strictly_higher_single_die(dice):
    assert not fighting().answer(1, strike("breath", 2), dice)[0].hit


def test_armour_never_heals():
    game = fighting(RED, RED.with_health(200))
    game.answer(1, strike("breath", 2), breath_for(-20))
    assert health(game, 2) == 200


def test_at_a_third_a_dragon_lands_as_its_turn_begins_and_still_acts():
    game = fighting(RED, RED.with_health(85))
    assert len(game.answer(1, strike("breath", 2), breath_for(1))) == 1
    game.answer(2, strike("bite", 1), BITE_MISSES)
    assert game.answer(1, strike("breath", 2), breath_for(1))[1:] == [Landed(seat=2, forced=True)]
    assert (health(game, 2), game.scene.awaited) == (83, (2,))
    assert LAND not in game.options(2)


@pytest.mark.parametrize(("damage", "left"), [(37, 63), (38, 31), (39, 31), (40, 30)])
def test_at_a_quarter_in_the_air_it_falls_and_loses_half_rounded_down(damage, left):
    game = fighting(RED, RED.with_health(100))
    game.answer(1, strike("breath", 2), breath_for(damage))
    assert health(game, 2) == left


def test_landing_early_uses_the_turn_and_spares_the_fall():
    game = fighting(RED.with_health(100), RED)
    game.answer(1, LAND)
    game.answer(2, strike("breath", 1), breath_for(40))
    assert health(game, 1) == 60


def test_a_dragon_hit_again_before_it_can_land_falls():
    game = fighting(RED, RED, RED.with_health(90), sides=[1, 1, 2])
    game.answer(1, strike("breath", 3), breath_for(10))
    assert Fell(seat=3, health_before=60) in game.answer(2, strike("breath", 3), breath_for(20))


def test_the_weak_and_the_wingless_begin_on_the_ground():
    game = fighting(RED.with_health(84), RED.with_health(83), RED.but(flies=False))
    assert [seat.airborne for seat in game.state.seats] == [True, False, False]


def test_allies_are_no_targets_and_share_the_win():
    game = fighting(RED, RED, RED, sides=[1, 2, 1])
    assert {option["target"] for option in game.options(1) if "target" in option} == {2}
    game.answer(1, strike("bite", 2), BITE_MISSES)
    game.answer(2, YIELD)
    assert game.outcome.winners == (1, 3)


@pytest.mark.parametrize(
    ("terms", "left"),
    [({"stakes": "serious"}, 0), ({"stakes": "friendly"}, 10), ({"stakes": "death", "death": False}, 0)],
)
def test_at_no_health_a_dragon_is_defeated_and_lives(terms, left):
    game = fighting(RED, RED.with_health(10), **terms)
    game.answer(1, strike("breath", 2), breath_for(30))
    assert game.outcome.winners == (1,)
    assert game.outcome.sheets[2] == RED.with_health(left)


def test_where_wounds_do_not_last_the_winner_too_has_the_health_it_began_with():
    game = fighting(RED, RED.with_health(200), lasting_wounds=False)
    game.answer(1, strike("breath", 2), breath_for(30))
    game.give(Leave(seat=1, reason="gone"))
    assert game.outcome.sheets[2].health == 200


def at_the_victors_mercy():
    game = fighting(RED, RED.with_health(10), stakes="death")
    game.answer(1, strike("breath", 2), breath_for(30))
    return game


@pytest.mark.parametrize(("choice", "dead"), [(KILL, True), (SPARE, False)])
def test_in_a_duel_to_the_death_the_victor_kills_or_spares(choice, dead):
    game = at_the_victors_mercy()
    assert game.scene.kind.keeps(game.state, 2)
    game.answer(1, choice)
    assert (game.outcome.sheets[2].dead, game.outcome.winners) == (dead, (1,))


@pytest.mark.parametrize("given", [Timeout(), Leave(seat=1, reason="gone")])
def test_a_victor_who_does_not_answer_spares(given):
    game = at_the_victors_mercy()
    assert Spared(seat=2) in game.give(given)
    assert game.scene.over


def test_an_absent_players_dragon_is_left_to_the_gm():
    game = fighting(RED, RED.with_health(10), stakes="death")
    game.give(Handover(2, {"away": True}))
    assert Spared(seat=2, absent=True) in game.answer(1, strike("breath", 2), breath_for(30))
    assert not game.outcome.sheets[2].dead


def test_a_dragon_whose_player_goes_away_while_it_lies_at_mercy_is_left_to_the_gm():
    game = at_the_victors_mercy()
    game.give(Handover(2, {"away": True}))
    assert Spared(seat=2, absent=True) in game.answer(1, KILL)
    assert not game.outcome.sheets[2].dead


def test_it_is_a_draw_when_no_armour_can_be_pierced():
    game = Playing(duel_setup(RED.but(armour=100), RED.but(armour=100)))
    assert (game.state.ending, game.outcome.winners) == ("harmless", ())
    assert not Playing(duel_setup(RED.but(armour=100), RED.but(armour=99))).scene.over


def test_it_is_a_draw_after_300_turns():
    game = fighting()
    for turn in range(MOST_TURNS):
        game.answer(1 + turn % 2, strike("bite", 2 - turn % 2), BITE_MISSES)
    assert (game.state.ending, game.outcome.winners) == ("too_long", ())


def test_breath_recharges_for_the_set_number_of_own_turns():
    game = fighting(recharge=2)
    game.answer(1, strike("breath", 2), BREATH_MISSES)
    for _ in range(2):
        game.answer(2, strike("bite", 1), BITE_MISSES)
        assert strike("breath", 2) not in game.options(1)
        game.answer(1, strike("bite", 2), BITE_MISSES)
    game.answer(2, strike("bite", 1), BITE_MISSES)
    assert strike("breath", 2) in game.options(1)


def test_a_missed_turn_does_not_spend_a_breath_that_must_recharge():
    [blow] = [event for event in fighting(recharge=1).give(Timeout(), BITE_MISSES) if isinstance(event, Blow)]
    assert blow.weapon == "bite"


def test_a_latecomer_goes_last_and_neither_joining_nor_leaving_moves_the_turn():
    game = fighting()
    game.answer(1, strike("bite", 2), BITE_MISSES)
    game.give(LATECOMER)
    game.give(Leave(seat=1, reason="gone"))
    assert (game.state.order, game.scene.awaited) == ((1, 2, 3), (2,))
    assert not game.scene.kind.keeps(game.state, 1)


def test_a_full_duel_refuses_a_latecomer():
    game = fighting(*[RED] * MOST_DRAGONS, names="ABCDEFGH")
    with pytest.raises(Refusal, match="refused-scene-full"):
        game.give(LATECOMER)


def test_the_gms_edit_brings_a_fall_or_a_defeat_at_once():
    game = fighting()
    game.give(EditSheet(seat=2, sheet=RED.with_health(62)))
    assert health(game, 2) == 31
    game.give(EditSheet(seat=2, sheet=RED.with_health(0)))
    assert game.outcome.winners == (1,)

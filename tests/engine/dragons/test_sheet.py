"""Sheets, breeds and nights."""

import pytest
from pydantic import ValidationError

from engine.dragons.rules import DragonRules
from engine.dragons.sheet import Dragon, Roll
from engine.dragons.system import SYSTEM, after_night
from engine.referee.simulate import match_setup, play, summarise
from engine.refusal import Refusal
from tests.engine.dragons.dragons import BREEDS, RED, duel_setup
from tests.engine.playing import Playing


def test_red_and_blue_are_the_rules_own_dragon():
    assert BREEDS["blue"].but(breed="red") == RED
    assert (RED.health, RED.armour, RED.speed, str(RED.dodge)) == (250, 30, 200, "2d100")
    assert [f"{each.hit} {each.damage}" for each in RED.attacks.values()] == ["3d100 10d10", "1d100 8d10"]
    assert (RED.lands_at, RED.falls_at) == (83, 62)


def test_every_breed_is_an_opponent_and_a_tables_own_breed_too():
    wingless = {"name": "Wyrm", "full_health": 9, "armour": 0, "speed": 5, "flies": False, "dodge": "d6"}
    rules = SYSTEM.rules({"house": {"breeds": {"wyrm": wingless | {"bite": {"hit": "2d6", "damage": "1d4"}}}}})
    assert {each.id: each.sheet for each in SYSTEM.opponents(rules)} == SYSTEM.builds(rules)
    assert list(SYSTEM.builds(rules)) == [*BREEDS, "wyrm"]


@pytest.mark.parametrize("breed", ["wyvern", "drake"])
@pytest.mark.soak
def test_a_house_breed_wins_40_to_60_percent_against_red(breed):
    setup = match_setup(SYSTEM, DragonRules(), "dragons.duel", {"stakes": "friendly"}, [[breed], ["red"]])
    assert 0.4 <= summarise(play(setup, 300, seed=1), 2).wins[0].share <= 0.6


@pytest.mark.parametrize("dice", ["21d10", "1d101", "0d6", "1d1", "2d", "2d6+1", ""])
def test_dice_beyond_the_limits_are_refused(dice):
    with pytest.raises(ValidationError):
        Roll.model_validate(dice)


def test_health_cannot_be_above_full_health():
    with pytest.raises(ValidationError, match="above full health"):
        Dragon.model_validate(RED.model_dump() | {"health": 251})


@pytest.mark.parametrize(("before", "after"), [(0, 84), (84, 168), (168, 250), (250, 250)])
def test_a_night_returns_a_third_of_full_health_rounded_up(before, after):
    assert after_night(RED.with_health(before), DragonRules()).health == after


def test_a_dragon_with_no_health_cannot_duel():
    with pytest.raises(Refusal, match="dragons-refused-spent"):
        Playing(duel_setup(RED, RED.with_health(0)))


def test_the_lobby_offers_only_the_stakes_that_the_table_allows():
    def stakes(**changes):
        return [opening.terms["stakes"] for opening in SYSTEM.openings(DragonRules(**changes))]

    assert stakes() == ["friendly", "serious", "death"]
    assert stakes(death=False) == ["friendly", "serious"]
    assert stakes(lasting_wounds=False) == ["friendly", "death"]

"""Whole duels, as the chat sees them."""

import pytest

from engine.dice import LiveDice
from engine.dragons.state import FIGHT, FLEE, KILL, LAND, strike
from engine.referee.inputs import Handover
from tests.engine.dragons.dragons import BREEDS, RED, breath_for, duel_setup
from tests.engine.playing import Playing, assert_golden

NAMES = {"ru": ("Пепел", "Искра", "Гром"), "en": ("Cinder", "Ember", "Thunder")}
RULE = "\n\n" + "─" * 40 + "\n"


@pytest.mark.parametrize("language", NAMES)
def test_the_worked_round_and_then_orders(language):
    game = Playing(duel_setup(names=NAMES[language]))
    cards = [game.shown(language)]
    for seat, choice, dice in [
        (2, FIGHT, [81, 61]),
        (1, strike("breath", 2), [37, 97, 50, 44, 9, 1, 4, 2, 2, 5, 10, 2, 9, 1, 6]),
        (2, strike("bite", 1), [36, 79, 94]),
    ]:
        game.answer(seat, choice, dice)
        cards.append(game.shown(language))
    for seat in (2, 1):
        game.give(Handover(seat, {"orders": {"attack": "breath"}}), LiveDice(1))
    assert_golden(f"dragons-duel.{language}", RULE.join([*cards, game.shown(language)]))


@pytest.mark.parametrize("language", NAMES)
def test_two_against_one_to_the_death(language):
    sheets = RED, RED.with_health(100), BREEDS["drake"]
    game = Playing(duel_setup(*sheets, sides=[1, 2, 2], names=NAMES[language], stakes="death", ambusher=1, recharge=1))
    cards = [game.shown(language)]
    game.answer(2, FIGHT)
    for seat, choice, dice in [
        (3, FLEE, [20, 25, 70, 30]),
        (1, strike("breath", 2), breath_for(40)),
        (2, strike("breath", 1), breath_for(0)),
        (3, LAND, []),
        (1, strike("bite", 2), [99, 4, 71, 9, 9, 8, 10, 7, 6, 9, 8]),
        (1, KILL, []),
        (3, FLEE, [95, 12]),
    ]:
        game.answer(seat, choice, dice)
        cards.append(game.shown(language))
    assert_golden(f"dragons-death.{language}", RULE.join(cards))

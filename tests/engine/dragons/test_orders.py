"""Standing orders and self-running opponents."""

import pytest

from bot.features.scenes.views.panel import sight_of
from bot.features.scenes.views.story import MOVE_LIMIT
from bot.games.dragons.views.story import digest
from bot.render.screen import visible, width
from bot.render.texts import Texts
from engine.dice import LiveDice
from engine.dragons.events import Blow, Landed
from engine.dragons.state import FIGHT, KILL, SPARE, strike
from engine.referee.inputs import Handover
from tests.engine.contract import LONGEST_NAME
from tests.engine.dragons.dragons import BITE_MISSES, BREATH_MISSES, BREEDS, RED, breath_for, duel_setup, fighting
from tests.engine.playing import Playing

BREATHE = {"attack": "breath"}


def ordered(game, seat, dice=(), **orders):
    return game.give(Handover(seat, {"orders": BREATHE | orders}), dice)


def test_orders_breathe_until_health_is_below_the_mark_and_then_ask():
    game = fighting(RED.with_health(126), RED)
    ordered(game, 1, BREATH_MISSES, until=50)
    game.answer(2, strike("breath", 1), breath_for(1) + BREATH_MISSES)
    game.answer(2, strike("breath", 1), breath_for(1))
    assert game.scene.awaited == (1,)


@pytest.mark.parametrize(("stakes", "left", "asked"), [("death", 70, 1), ("death", 71, 2), ("serious", 70, 2)])
def test_by_default_orders_ask_when_one_blow_could_bring_death(stakes, left, asked):
    game = fighting(RED.with_health(left), RED, stakes=stakes)
    ordered(game, 1, BREATH_MISSES if asked == 2 else ())
    assert game.scene.awaited == (asked,)


def test_orders_never_kill():
    game = fighting(RED, RED.with_health(10), stakes="death")
    ordered(game, 1, breath_for(10))
    assert game.options(1) == (SPARE, KILL)


def test_orders_bite_while_the_breath_recharges():
    game = fighting(recharge=1)
    ordered(game, 1, BREATH_MISSES)
    assert game.answer(2, strike("bite", 1), BITE_MISSES * 2)[-1].weapon == "bite"


def test_orders_may_land_early():
    assert ordered(fighting(RED.with_health(100), RED), 1, land=40) == [Landed(seat=1, forced=False)]


def test_orders_attack_the_weakest_unless_the_player_last_chose_another():
    sheets = RED, RED, RED.with_health(200)
    assert ordered(fighting(*sheets), 1, BREATH_MISSES)[0].target == 3
    game = fighting(*sheets)
    game.answer(1, strike("bite", 2), BITE_MISSES)
    ordered(game, 1)
    game.answer(2, strike("bite", 1), BITE_MISSES)
    assert game.answer(3, strike("bite", 1), BITE_MISSES + BREATH_MISSES)[-1].target == 2


@pytest.mark.parametrize(("breed", "weapon"), [("red", "breath"), ("wyvern", "breath"), ("drake", "bite")])
def test_an_opponent_uses_the_attack_that_hurts_most(breed, weapon):
    game = Playing(duel_setup(RED, BREEDS[breed], npcs=[2], ambusher=2), LiveDice(1))
    assert game.events[1].weapon == weapon


def test_a_whole_duel_under_orders_is_one_digest_whose_tallies_match_the_journal():
    game = Playing(duel_setup(), LiveDice(4), orders={1: BREATHE, 2: BREATHE})
    blows = [event for entry in game.entries for event in entry.events if isinstance(event, Blow)]
    reds = [blow for blow in blows if blow.seat == 1]
    assert game.scene.over
    assert f"{len(blows)} attacks" in game.shown("en")
    hits, damage = sum(blow.hit for blow in reds), sum(min(blow.damage, blow.health_before) for blow in reds)
    assert f"Red: {hits} of {len(reds)} hit, damage {damage}" in game.shown("en")


def test_a_digest_counts_only_the_health_that_was_there_to_take():
    game = fighting(RED, RED.with_health(10))
    events = game.answer(1, strike("breath", 2), breath_for(70))
    assert "Red: 1 of 1 hit, damage 10\n" in digest(sight_of(Texts("en"), "dragons", game.scene), events)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_digest_of_the_largest_duel_fits_its_share_of_a_card(language):
    setup = duel_setup(*[RED] * 8, names=[LONGEST_NAME] * 8, npcs=range(2, 9))
    game = Playing(setup, LiveDice(1), orders={1: BREATHE | {"until": 0}})
    assert FIGHT in game.entries[1].choices.values()
    story = visible(game.card(language).text).partition("⚡")[2]
    assert 0 < width(story) <= MOVE_LIMIT

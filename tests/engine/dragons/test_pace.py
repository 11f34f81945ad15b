"""How far a duel goes, answering ahead, and peril."""

from fractions import Fraction
from itertools import product

import pytest

from bot.features.scenes.views.panel import Panel
from bot.features.scenes.views.panel_ahead import PanelAhead
from bot.render.texts import LANGUAGES, Texts
from engine.dice import LiveDice
from engine.dragons.events import Blow, Fell, Out
from engine.dragons.rules import DragonRules
from engine.dragons.sheet import Attack, Roll
from engine.dragons.state import KILL, LAND, strike
from engine.dragons.system import SYSTEM
from engine.dragons.tactics import chance_of_defeat
from engine.referee.inputs import Handover
from engine.referee.intervention import EditSheet
from engine.referee.planned_turn import PlannedTurn
from tests.engine.dragons.dragons import BITE_MISSES, BREATH_MISSES, RED, breath_for, duel_setup, fighting
from tests.engine.playing import Playing

BREATHE = strike("breath", 2)


def test_only_a_duel_to_the_death_has_no_length_to_choose():
    assert [each.terms.get("until") for each in SYSTEM.openings(DragonRules())] == ["half", "half", None]


@pytest.mark.parametrize(
    ("until", "health", "damage", "backs_off"),
    [("half", 150, 24, 0), ("half", 150, 25, 1), ("blood", 250, 1, 1), ("blood", 100, 0, 0), (None, 150, 60, 0)],
)
def test_a_wounded_dragon_backs_off_at_the_agreed_mark(until, health, damage, backs_off):
    game = fighting(RED, RED.with_health(health), until=until)
    game.answer(1, BREATHE, breath_for(damage))
    assert (game.state.seat(2).fate, game.outcome.winners) == (("backed_off", (1,)) if backs_off else (None, ()))


def test_it_backs_off_only_after_its_fall_and_is_free_while_the_rest_fight_on():
    game = fighting(RED, RED.with_health(130), RED, until="half")
    events = game.answer(1, BREATHE, breath_for(70))
    assert [type(event) for event in events] == [Blow, Fell, Out]
    assert not game.scene.kind.keeps(game.state, 2)
    assert game.scene.kind.parting(game.state, 2).health == 30
    assert all(shown in game.shown("en") for shown in ("· to half", "Blue · backed off", "Blue has had enough"))


def test_the_gms_edit_is_no_wound():
    game = fighting(until="blood")
    game.give(EditSheet(seat=2, sheet=RED.with_health(100)))
    assert game.state.seat(2).standing


def test_a_plan_is_played_when_the_turn_comes_and_may_repeat():
    game = fighting()
    game.plan(2, strike("bite", 1), repeats=True)
    for _ in range(2):
        assert game.answer(1, BREATHE, BREATH_MISSES + BITE_MISSES)[-1].weapon == "bite"
    assert game.scene.awaited == (1,)


def test_a_plan_to_land_is_asked_again_after_a_fall():
    game = fighting(RED, RED.with_health(100))
    game.plan(2, LAND)
    game.answer(1, BREATHE, breath_for(40))
    assert game.scene.awaited == (2,)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_attacker_may_choose_its_first_move_while_the_challenge_is_open(language):
    scene = Playing(duel_setup()).scene
    panel = PanelAhead(Texts(language), "dragons", PlannedTurn.of(scene, 1), 1, "secret")
    assert panel.asking.suggested.choice == BREATHE


@pytest.mark.parametrize(("stakes", "asked"), [("death", 2), ("serious", 1)])
@pytest.mark.parametrize("early", ["plan", "orders"])
def test_nothing_answers_for_a_dragon_that_the_next_blow_may_well_bring_down(stakes, asked, early):
    game = fighting(RED.with_health(250), RED.with_health(80), stakes=stakes)
    if early == "plan":
        game.plan(2, strike("bite", 1))
    else:
        game.give(Handover(2, {"orders": {"attack": "bite", "until": 0}}))
    game.answer(1, BREATHE, breath_for(60) + (BITE_MISSES if asked == 1 else []))
    assert game.scene.awaited == (asked,)


@pytest.mark.parametrize("health", range(1, 8))
def test_peril_adds_up_the_blows_of_all_enemies(health):
    dice = {"hit": Roll(count=1, sides=2), "damage": Roll(count=1, sides=4)}
    small = RED.but(flies=False, armour=1, dodge=Roll(count=1, sides=2), bite=Attack(**dice), breath=None)
    state = fighting(small.with_health(health), small, small, stakes="death").state
    blows = [(hit > dodge) * (damage - 1) for hit, dodge, damage in product((1, 2), (1, 2), (1, 2, 3, 4))]
    exact = Fraction(sum(first + second >= health for first, second in product(blows, blows)), len(blows) ** 2)
    assert chance_of_defeat(state, 1) == pytest.approx(exact)


def test_peril_counts_a_fall_between_two_blows():
    # One blow takes 70 at most, and so does the other.
    in_the_air = fighting(RED.with_health(141).but(full_health=400), RED, RED, stakes="death").state
    on_the_ground = in_the_air.with_seat(in_the_air.seat(1).but(airborne=False))
    assert chance_of_defeat(in_the_air, 1) > chance_of_defeat(on_the_ground, 1) == 0


def test_the_panel_gives_the_risk():
    game = fighting(RED.with_health(20), RED, stakes="death")
    assert "up to 43% that the next attacks" in Panel(Texts("en"), "dragons", game.scene, 1, 1, "").text()


def test_the_winner_is_told_that_an_away_victims_fate_goes_to_the_gm():
    game = fighting(RED, RED.with_health(10), stakes="death")
    game.answer(1, BREATHE, breath_for(10))
    assert "GM" not in game.shown("en")
    game.give(Handover(2, {"away": True}))
    assert "fate to the GM" in game.shown("en")
    assert "fate to the GM" in Panel(Texts("en"), "dragons", game.scene, 1, 1, "").text()
    game.answer(1, KILL)
    assert not game.outcome.sheets[2].dead


def test_the_suggested_stance_plays_a_duel_to_half_by_itself():
    bold = next(iter(SYSTEM.stances.values()))
    game = Playing(duel_setup(until="half"), LiveDice(1), orders={1: bold, 2: bold})
    assert {seat.fate for seat in game.state.seats} == {None, "backed_off"}

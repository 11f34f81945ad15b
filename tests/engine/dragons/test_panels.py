"""A dragon's own panel."""

import pytest

from bot.features.scenes.views.panel import Panel
from bot.render.screen import per_row, visible, width
from bot.render.texts import LANGUAGES, Texts
from engine.dice import LiveDice
from engine.dragons.state import KILL, SPARE, strike
from tests.engine.dragons.dragons import BREEDS, RED, breath_for, duel_setup, fighting
from tests.engine.extremes import long_name
from tests.engine.playing import Playing


def panel_of(game, seat, language="en"):
    return Panel(Texts(language), game.system, game.scene, 1, seat, "secret")


@pytest.mark.parametrize("seed", range(24))
def test_every_panel_of_a_random_duel_offers_each_option_and_suggests_one_that_is_no_kill(seed):
    dice = LiveDice(seed)
    sheets = [dice.pick(list(BREEDS.values())).with_health(dice.between(1, 150)) for _ in range(2 + seed % 7)]
    names = [long_name(number) for number in range(8)]
    game = Playing(duel_setup(*sheets, names=names, stakes="death", recharge=seed % 3), dice)
    while not game.scene.over:
        prompt = game.scene.prompts[game.scene.awaited[0]]
        for language in LANGUAGES:
            panel = panel_of(game, prompt.seat, language)
            keys = [key for row in panel.answers for key in row]
            assert visible(panel.text())
            assert [key.choice for key in keys] == list(prompt.options)
            assert len({key.label for key in keys}) == len(keys)
            assert [key.choice for key in keys if key.style == "primary"] == [panel.view.suggested] != [KILL]
            assert all(panel.echo(key.choice) and width(key.label) <= 32 for key in keys)
            assert all(len(row) <= per_row(key.label for key in row) for row in panel.answers)
        game.answer(prompt.seat, prompt.random_choice(dice) if dice.roll(6) == 1 else panel.suggested.choice, dice)


def test_each_button_gives_its_chance_its_damage_and_its_cost():
    assert [key.label for row in panel_of(fighting(recharge=2), 1).answers for key in row] == [
        "🔥 Breath 59% · damage ~25 ⏳2",
        "🦷 Bite 33% · damage ~14",
        "💨 Flee · 50% · takes the turn",
        "🪨 Land · takes the turn",
        "🏳 Yield",
    ]


def test_a_dragon_is_warned_when_one_blow_could_kill_it():
    assert "could kill you" in panel_of(fighting(RED.with_health(70), RED, stakes="death"), 1).text()
    assert "could kill you" not in panel_of(fighting(RED.with_health(71), RED, stakes="death"), 1).text()


def test_the_winner_is_advised_to_spare():
    game = fighting(RED, RED.with_health(10), stakes="death")
    game.answer(1, strike("breath", 2), breath_for(10))
    assert panel_of(game, 1).suggested.choice == SPARE

"""Whole battles as a group reads them."""

import pytest

from bot.features.scenes.views.panel import sight_of
from bot.games.cliche.views.face import FACE
from bot.render.texts import LANGUAGES, Texts
from engine.cliche.orders import COVER
from engine.cliche.rules import ClicheRules
from engine.cliche.system import SYSTEM
from engine.cliche.versus import CAPTURE
from engine.dice import LiveDice
from tests.engine.cliche.fighters import NAMES, battle, contest, fight, fighter
from tests.engine.playing import Playing, assert_golden

SOLDIER, DUELIST, GIANT, ARCHER = SYSTEM.builds(ClicheRules()).values()
NAMES_BY_LANGUAGE = {"en": NAMES, "ru": ("Олаф", "Мирра", "Бьорн", "Рада")}
ANSWERS = {"round": fight(), "cover": COVER, "split": {"act": "split", "groups": 3}, "fate": CAPTURE}
SETUPS = {
    "archer": lambda names: battle("ogres", ARCHER, names=names),
    "party": lambda names: battle("bandits", SOLDIER, DUELIST, GIANT, ARCHER, names=names),
    "teams": lambda names: contest([SOLDIER, DUELIST], [GIANT, ARCHER], names=names),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SETUPS)
def test_a_playthrough_reads_as_it_did(name, language):
    dice = LiveDice(3)
    game = Playing(SETUPS[name](NAMES_BY_LANGUAGE[language]), dice, orders={1: {"cover": "ask"}, 4: {"cover": "ask"}})
    cards = [game.shown(language)]
    while not game.scene.over:
        for seat in game.scene.awaited:
            game.answer(seat, ANSWERS[game.scene.prompts[seat].name], dice)
        cards.append(game.shown(language))
    assert_golden(f"cliche-{name}.{language}", "\n\n────────\n\n".join(cards))


def test_a_toast_shows_the_pool_and_the_exact_chance_of_a_draft():
    game = Playing(battle((60, 60, 60), *[fighter(light=4, heavy=4, agility=3, strength=2, luck=1)] * 8))
    game.answer(1, {"act": "split", "groups": 1})
    sight, face = sight_of(Texts("en"), "cliche", game.scene), FACE.scenes["cliche.monsters"]
    assert face.echo(sight, game.scene.prompts[2], fight(cliche="heavy")) == ("2🎲 · damage ×3 · 35% · Heavy")


@pytest.mark.parametrize("death", [True, False])
def test_a_fighter_on_the_last_die_is_warned_only_where_it_can_die(death):
    game = Playing(battle((4, 6, 3), fighter(light=(1, 4)), death=death))
    assert ("On the last die: Ash" in game.shown("en")) == death

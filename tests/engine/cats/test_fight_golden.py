import pytest

from bot.render.texts import LANGUAGES
from engine.cats.fight.prompts import KILL, YIELD
from engine.cats.rules import CatRules
from engine.referee.inputs import Arrival, Timeout
from engine.referee.intervention import Aside
from engine.referee.scene import Controller
from engine.state import Seat
from tests.engine.cats.cats import fight_setup, heal_setup
from tests.engine.cats.fighting import ASK, bid, effort
from tests.engine.playing import Playing, assert_golden

NAMES = {"en": ("Ashfoot", "Fernpelt", "Tansy"), "ru": ("Уголёк", "Ветка", "Осока")}


class Recorded(Playing):
    def __init__(self, language, setup, orders=None):
        super().__init__(setup, orders=orders)
        self.language, self.cards = language, [self.shown(language)]

    def give(self, given, dice=()):
        step = self.scene.step
        super().give(given, dice)
        if self.scene.step != step or isinstance(given, Arrival):
            self.cards.append(self.shown(self.language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_real_fight_and_the_healing_after_it(language):
    builds, names = {name: build.sheet() for name, build in CatRules().content.builds.items()}, NAMES[language]
    fight = Recorded(language, fight_setup(builds["fighter"], builds["hunter"], names=names), {1: ASK})
    fight.answer(1, {"act": "swat", "target": 2})
    fight.answer(1, bid(2, "flurry"))
    fight.answer(2, bid(1))
    fight.give(Arrival(Seat(id=0, name=names[2], gender="f", sheet=builds["healer"], side=2), Controller(player=3)))
    fight.answer(2, {"act": "pounce", "target": 1})
    fight.answer(2, bid(1))
    fight.give(Timeout())
    fight.answer(3, {"act": "squeeze", "target": 2})
    for seat, choice in {1: effort("claws", 0), 2: effort("claws", 1), 3: effort("flee", 0, "timely_dodge")}.items():
        fight.answer(seat, choice)
    fight.answer(1, effort("bite"))
    fight.answer(2, effort())
    fight.answer(1, bid(0, "belly_rake"))
    fight.answer(1, effort("bite"))
    fight.answer(2, effort("flee"))
    fight.answer(1, bid(0, "belly_rake"))
    assert KILL in fight.options(1)
    fight.answer(1, fight.scene.prompts[1].default)
    fight.give(Aside(seat=2, choice=YIELD))
    fight.answer(3, YIELD)
    assert fight.outcome.winners == (1,)

    sheets = fight.outcome.sheets
    setup = heal_setup(sheets[2], names=names[1:])
    heal = Recorded(language, setup.but(seats=(setup.seats[0].but(gender="f"),)))
    heal.give(Arrival(Seat(id=0, name=names[2], gender="f", sheet=sheets[3]), Controller(player=3)))
    heal.answer(2, heal.options(2)[0], dice=[1])
    assert_golden(f"cats-fight.{language}", "\n\n────────\n\n".join(fight.cards + heal.cards))

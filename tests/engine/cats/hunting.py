"""Hunts for tests."""

from engine.cats.rules import CatRules
from tests.engine.cats.cats import hunt_setup
from tests.engine.playing import Playing

BUILDS = {name: build.sheet() for name, build in CatRules().content.builds.items()}
HUNTER = BUILDS["hunter"]
MOUSE, HARE, VOLE, SPARROW = 1, 2, 3, 4
"""The draws that bring them in a bare hunt."""


def hunt(prey, sheet=HUNTER, **rules):
    return Playing(hunt_setup(sheet, **rules), [prey])


def by(skill, bid=0, *knacks):
    return {"skill": skill, "bid": bid, **{f"knack.{knack}": 1 for knack in knacks}}


def unpaid(game, *difficulties):
    """Tries stage after stage for free, against those draws."""
    for difficulty in difficulties:
        game.answer(1, game.options(1)[0], [difficulty])
        assert not game.state.attempts[-1].check.price
    return game

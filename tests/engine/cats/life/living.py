"""A clan for tests, with encounters of its own in place of the bundled ones."""

from dataclasses import replace
from datetime import date

from engine.cats.life.clan import Clan
from engine.cats.life.duties import Context
from engine.cats.life.encounter import Encounter
from engine.cats.life.outcome import choose
from engine.cats.life.roles import Member
from engine.cats.life.situation import begin
from engine.cats.pile import Pile
from engine.cats.rules import CatRules
from engine.dice import LiveDice
from engine.state import Today
from tests.engine.cats.cats import cat

TODAY = Today(day=date(2030, 1, 7), seed=1)


def encounter(duty="camp", **fields):
    fields = {"duty": duty, "a": {"skill": "see"}, "b": {}} | fields
    return fields | {"words": dict.fromkeys(Encounter.model_validate(fields).parts(), "Words")}


def rules(settings=None, **encounters):
    return CatRules.model_validate(
        {"life": True, "growth": True, "house": {"clan_encounters": encounters}} | (settings or {})
    )


def context(table, sheet=None, uid="fern", pile=None, mentor="", **more):
    return Context(Member(uid, sheet or cat(), mentor), pile or Pile(life=Clan(days=1)), table, TODAY, **more)


def with_cat(given, sheet):
    return replace(given, member=replace(given.member, cat=sheet))


class Fixed(LiveDice):
    """The lowest difficulty, or the highest."""

    def __init__(self, lucky):
        self.lucky = lucky

    def between(self, low, high):
        return low if self.lucky else high


def done(given, duty="camp", choice="a", lucky=True):
    """With the cheapest try."""
    sheet, situation = begin(given, duty)
    tries = situation.ways[choice].tries
    return choose(
        with_cat(given, sheet), duty, situation.id, choice, tries[0].check.choice if tries else {}, Fixed(lucky)
    )

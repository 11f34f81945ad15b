"""Illness, where the GM wants it. It makes duties harder, passes by itself, and never wounds."""

from dataclasses import dataclass

from engine.cats.bids import Bids
from engine.cats.check import Check, knacks_for
from engine.cats.growth import with_experience
from engine.cats.life.encounter import DIFFICULTIES
from engine.cats.life.needs import after_treatment, ensure_herbs
from engine.cats.life.roles import Member
from engine.cats.life.situation import Try, tries
from engine.cats.pile import Pile
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.dice import Dice
from engine.prompt import Choice
from engine.refusal import Refusal

ILL_NIGHTS = 4
CURE = DIFFICULTIES["hard"]
LORE = "disease_lore"
_PERCENT = {"leafbare": 6}
_USUAL_PERCENT = 2


@dataclass(frozen=True)
class Cure:
    cats: dict[str, Cat]
    """By uid: the healer and the patient, who may be one cat."""
    pile: Pile
    check: Check
    difficulty: int

    @property
    def cured(self) -> bool:
        return self.check.total >= self.difficulty


def falls_ill(rules: CatRules, season: str, dice: Dice) -> bool:
    return rules.illness and dice.roll(100) <= _PERCENT.get(season, _USUAL_PERCENT)


def cures(healer: Member, patient: Member, pile: Pile, rules: CatRules) -> tuple[Try, ...]:
    """The healer's Ponder checks against `CURE`, or a Refusal."""
    if not (rules.life and rules.illness and patient.cat.life.ill) or patient.cat.dead:
        raise Refusal("cats-refused-not-ill")
    if healer.busy or patient.busy:
        raise Refusal("cats-refused-duty-busy")
    if LORE not in healer.cat.knacks or healer.cat.dead:
        raise Refusal("cats-refused-no-disease-lore")
    if patient.cat.life.dosed:
        raise Refusal("cats-refused-treated")
    healer.cat.ensure_fit()
    ensure_herbs(pile, rules)
    knacks = knacks_for(healer.cat, rules.content, "healing", "ponder")
    return tries(Bids(healer.cat, rules.content, "ponder", knacks), healer.cat, CURE)


def cure(healer: Member, patient: Member, pile: Pile, rules: CatRules, bid: Choice, dice: Dice) -> Cure:
    check = next((each.check for each in cures(healer, patient, pile, rules) if each.check.choice == bid), None)
    if check is None:
        raise Refusal("refused-old-button")
    difficulty, paid = dice.between(*CURE), check.paid(healer.cat)
    cured = check.total >= difficulty
    cats = {patient.uid: patient.cat, healer.uid: with_experience(paid, rules) if cured else paid}
    cat = cats[patient.uid]
    cats[patient.uid] = cat.but(life=cat.life.but(dosed=True, ill=0 if cured else cat.life.ill))
    return Cure(cats, after_treatment(pile, rules), check, difficulty)

"""What comes back to a cat."""

from datetime import timedelta

from engine.cats.sheet import ABILITIES, Cat
from engine.dice import Dice

FRESH_WOUND = timedelta(hours=12)


def heal_one(cat: Cat, dice: Dice) -> Cat:
    """One lost point, drawn evenly among them, returns to the hand."""
    pool = dice.weighted({ability: cat.pool(ability).lost for ability in ABILITIES})
    return cat.shifted(pool, lost=-1).but(near_death=False)


def after_night(cat: Cat, hurt_for: timedelta, dice: Dice) -> Cat:
    for ability in ABILITIES:
        cat = cat.shifted(ability, spent=-cat.pool(ability).spent)
    if cat.hurt and hurt_for >= FRESH_WOUND:
        cat = heal_one(cat, dice)
    return cat.but(near_death=cat.near_death and cat.fainted)

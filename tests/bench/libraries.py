"""Our dice against d20, and our odds against icepool, with no cache to help either."""

import time

import d20
import icepool

from engine.cliche import odds as cliche_odds
from engine.dice import LiveDice
from engine.dragons.odds import chance_to_hit
from engine.dragons.sheet import Roll
from engine.roll.notation import parse

ROLLS = 2000
POOLS = ((4, 3), (8, 7), (20, 18), (60, 55))
HIGHEST_OF = ((3, 2, 100), (5, 4, 20), (20, 10, 90))


def milliseconds(job, times=1):
    began = time.process_time()
    for _ in range(times):
        job()
    return (time.process_time() - began) * 1000 / times


def rolling(formula):
    dice, roller = LiveDice(), d20.Roller()

    def ours():
        parse.cache_clear()
        return parse(formula).roll(dice)

    def theirs():
        roller._parse_cache.clear()
        return roller.roll(formula)

    return f"Rolling {formula}, µs, ours / d20", milliseconds(ours, ROLLS) * 1000, milliseconds(theirs, ROLLS) * 1000


def our_odds():
    for dice, against in POOLS:
        cliche_odds.ways.cache_clear()
        cliche_odds.chance_to_win(dice, against)
    for attack, dodge, sides in HIGHEST_OF:
        chance_to_hit(Roll(count=attack, sides=sides), Roll(count=dodge, sides=sides))


def icepool_odds():
    for dice, against in POOLS:
        die = icepool.Die(range(1, 7))
        (dice @ die - against @ die).reroll([0], depth="inf").probability(">", 0)
    for attack, dodge, sides in HIGHEST_OF:
        die = icepool.Die(range(1, sides + 1))
        (die.highest(attack) > die.highest(dodge)).probability(True)


def against_libraries():
    """Call it once in a process: the odds are timed on their first computation."""
    cliche_odds.chances.cache_clear()
    chance_to_hit.cache_clear()
    odds = ("Seven exact chances, ms, ours / icepool", milliseconds(our_odds), milliseconds(icepool_odds))
    return [rolling("10d10"), rolling("3d100kh1"), odds]

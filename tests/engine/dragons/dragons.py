"""Dragons for tests."""

from hypothesis import strategies as st

from engine.dragons.rules import DragonRules
from engine.dragons.sheet import MOST_DICE, MOST_SIDES, Attack, Dragon, Roll
from engine.dragons.state import FIGHT
from engine.dragons.system import SYSTEM
from engine.state import Seat, Setup
from tests.engine.playing import Playing

BREEDS = SYSTEM.builds(DragonRules())
RED = BREEDS["red"]
NAMES = ("Red", "Blue", "Green", "Gold")


def duel_setup(*sheets, sides=None, stakes="serious", ambusher=None, names=NAMES, npcs=(), until=None, **rules):
    seats = tuple(
        Seat(
            id=at,
            name=names[at - 1],
            gender="m" if at % 2 else "f",
            sheet=sheet,
            side=sides[at - 1] if sides else at,
            npc="red" if at in npcs else "",
        )
        for at, sheet in enumerate(sheets or (RED, RED), 1)
    )
    terms = {"stakes": stakes} | ({"until": until} if until else {})
    return Setup(kind="dragons.duel", seats=seats, rules=DragonRules(**rules), terms=terms, ambusher=ambusher)


def fighting(*sheets, **setup):
    """A duel under way, with turns in the order of the seats."""
    game = Playing(duel_setup(*sheets, **setup))
    *others, last = game.scene.awaited
    for seat in others:
        game.answer(seat, FIGHT)
    game.answer(last, FIGHT, [90 - seat.id for seat in game.state.seats])
    return game


def breath_for(damage):
    """Dice with which one red dragon's breath takes that much from another."""
    tens, rest = divmod(damage + RED.armour - 10, 9)
    return [90, 1, 1, 1, 1, *([10] * tens + [1 + rest] + [1] * 9)[:10]]


BREATH_MISSES = [1, 1, 1, 50, 50]
BITE_MISSES = [1, 50, 50]

ROLLS = st.builds(Roll, count=st.integers(1, MOST_DICE), sides=st.integers(2, MOST_SIDES))


@st.composite
def fit_dragons(draw):
    if draw(st.booleans()):
        breed = draw(st.sampled_from(list(BREEDS.values())))
        return breed.with_health(draw(st.integers(1, breed.full_health)))
    attacks, full = st.builds(Attack, hit=ROLLS, damage=ROLLS), draw(st.integers(1, 999))
    return Dragon(
        full_health=full,
        health=draw(st.integers(1, full)),
        armour=draw(st.integers(0, 200)),
        speed=draw(st.integers(0, 300)),
        flies=draw(st.booleans()),
        dodge=draw(ROLLS),
        bite=draw(attacks),
        breath=draw(st.none() | attacks),
    )

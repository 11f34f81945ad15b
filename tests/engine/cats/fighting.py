"""A fight driven in the words of its rules."""

from tests.engine.cats.cats import cat, fight_setup
from tests.engine.playing import Playing

WAIT = {"act": "wait"}
ASK = {"damage": "ask", "loss": "ask"}


def bid(points=0, *knacks):
    return {"bid": points, **{f"knack.{knack}": 1 for knack in knacks}}


def effort(mode="claws", points=0, *knacks, target=0):
    return {"mode": mode, "target": target, **bid(points, *knacks)}


def row_of(count):
    """Cats who move in the order of their seats, with no dice."""
    return [cat(strength=count + 3 - n) for n in range(count)]


class Fighting(Playing):
    """Unless `orders` say otherwise, nobody buys damage."""

    def __init__(self, *sheets, dice=(), orders=None, **terms):
        setup = fight_setup(*sheets, **terms)
        super().__init__(setup, dice, {s.id: {"damage": 0} | (orders or {}).get(s.id, {}) for s in setup.seats})

    def sealed(self, choices):
        """Answers for each seat that is awaited."""
        for seat in self.scene.awaited:
            self.answer(seat, choices.get(seat) or self.scene.prompts[seat].default)

    def attack(self, act, target, attack=None, defence=None):
        mover = self.state.mover
        self.answer(mover, {"act": act, "target": target})
        if self.state.step == act:
            self.sealed({mover: attack, target: defence})

    def wait(self, turns=1):
        for _ in range(turns):
            self.answer(self.state.mover, WAIT)

    def cat(self, seat):
        return self.state.cat(seat)

    def told(self, kind):
        return [event for entry in self.entries for event in entry.events if isinstance(event, kind)]


def tangled(*sheets, **options):
    """The first cat has pounced on the second."""
    game = Fighting(*sheets, **options)
    game.attack("pounce", 2)
    assert game.state.tangles == ((1, 2),)
    return game

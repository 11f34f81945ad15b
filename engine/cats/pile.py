"""The table's prey pile."""

from datetime import date

from engine.cats.meal import eat, ensure_can_eat
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.model import Frozen
from engine.refusal import Refusal
from engine.state import Event
from engine.system import Camp

MOST_PIECES = 200


class Piece(Frozen):
    prey: str
    hunter: str
    day: date


class Spoiled(Event):
    tag: str = "cats.pile.spoiled"
    count: int


class Pile(Camp):
    tag: str = "cats.pile"
    pieces: tuple[Piece, ...] = ()
    """The oldest first."""

    def with_piece(self, piece: Piece) -> "Pile":
        """A full pile loses its oldest piece."""
        return self.but(pieces=(*self.pieces, piece)[-MOST_PIECES:])

    def fresh_on(self, day: date, rules: CatRules) -> "Pile":
        return self.but(pieces=tuple(piece for piece in self.pieces if nights_left(piece, day, rules) > 0))

    def feed(self, cat: Cat, prey_id: str, rules: CatRules) -> tuple["Pile", Cat]:
        """The cat eats the oldest piece of that prey."""
        index = next((i for i, piece in enumerate(self.pieces) if piece.prey == prey_id), None)
        if index is None or prey_id not in rules.content.prey:
            raise Refusal("cats-refused-not-in-pile")
        ensure_can_eat(cat, rules)
        return self.but(pieces=self.pieces[:index] + self.pieces[index + 1 :]), eat(cat, rules.content.prey[prey_id])


def nights_left(piece: Piece, day: date, rules: CatRules) -> int:
    return rules.spoils_after - (day - piece.day).days

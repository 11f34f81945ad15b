"""A clan's prey pile."""

from datetime import date

from pydantic import Field

from engine.cats.meal import eat, ensure_can_eat
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.cats.territory import WEEK, monday_of
from engine.cats.week import Week, WeekEnded
from engine.model import Frozen
from engine.refusal import Refusal
from engine.state import Event
from engine.system import Camp

MOST_PIECES = 200


class Piece(Frozen):
    prey: str
    hunter: str
    day: date
    size: int = 1


class Spoiled(Event):
    tag: str = "cats.pile.spoiled"
    count: int


class Pile(Camp):
    tag: str = "cats.pile"
    pieces: tuple[Piece, ...] = ()
    """The oldest first."""
    week: Week = Week()
    streak: int = 0
    """Weeks in a row that the goal has been met."""
    served: int = Field(0, ge=0)
    last_eater: str = ""
    """With the number of meals served, it tells a double press from a second meal."""

    def with_piece(self, piece: Piece) -> "Pile":
        """A full pile loses its oldest piece."""
        week = self.week_of(piece.day).with_catch(piece.hunter, piece.size).noting("catches", piece.hunter, piece.prey)
        return self.but(pieces=(*self.pieces, piece)[-MOST_PIECES:], week=week)

    def renamed(self, old: str, new: str) -> "Pile":
        pieces = tuple(piece.but(hunter=new) if piece.hunter == old else piece for piece in self.pieces)
        return self.but(pieces=pieces, week=self.week.renamed(old, new))

    def without(self, name: str) -> "Pile":
        pieces = tuple(piece.but(hunter="?") if piece.hunter == name else piece for piece in self.pieces)
        last_eater = "" if self.last_eater == name else self.last_eater
        return self.but(pieces=pieces, week=self.week.without(name), last_eater=last_eater)

    def week_of(self, day: date) -> Week:
        """A change of time zone may set the day back, so the week just ahead is kept too."""
        monday = monday_of(day)
        return self.week if monday <= self.week.monday <= monday + WEEK else Week(monday=monday)

    def week_closed(self, day: date, rules: CatRules) -> tuple["Pile", list[Event]]:
        """Judges the week if `day` is past its end. One in which nothing was brought only breaks the streak."""
        week, goal = self.week, rules.weekly_goal
        if self.week_of(day) == week or not (week.brought or week.meals or week.unlisted or self.streak):
            return self, []
        streak = self.streak + 1 if 0 < goal <= week.total else 0
        unbroken = monday_of(day) - week.monday == WEEK
        ended: list[Event] = [WeekEnded(week=week, goal=goal, streak=streak)] if goal and week.brought else []
        return self.but(week=self.week_of(day), streak=streak if unbroken else 0), ended

    def fresh_on(self, day: date, rules: CatRules) -> "Pile":
        """A piece from the future, left by a clock that ran ahead, counts as caught on that day."""
        fresh = [piece for piece in self.pieces if nights_left(piece, day, rules) > 0][-MOST_PIECES:]
        dated = (piece.but(day=day) if piece.day > day else piece for piece in fresh)
        return self.but(pieces=tuple(sorted(dated, key=lambda piece: piece.day)), week=self.week.trimmed())

    def feed(self, cat: Cat, prey_id: str, rules: CatRules, name: str = "", shared: bool = False) -> tuple["Pile", Cat]:
        """The cat eats the oldest piece of that prey. A `shared` pile is there to be eaten: its goal loses nothing."""
        index = next((i for i, piece in enumerate(self.pieces) if piece.prey == prey_id), None)
        if index is None or prey_id not in rules.content.prey:
            raise Refusal("cats-refused-not-in-pile")
        ensure_can_eat(cat, rules)
        piece, week = self.pieces[index], self.week.trimmed()
        # A stored pile may hold a piece of less than no size, from an edited table file.
        week = week.but(eaten=week.eaten + max(0, piece.size)) if piece.day >= week.monday and not shared else week
        week = week.noting("meals", name, prey_id) if name else week
        rest = self.pieces[:index] + self.pieces[index + 1 :]
        return self.but(pieces=rest, week=week, served=self.served + 1, last_eater=name), eat(
            cat, rules.content.prey[prey_id]
        )


def nights_left(piece: Piece, day: date, rules: CatRules) -> int:
    return rules.spoils_after - max(0, (day - piece.day).days)

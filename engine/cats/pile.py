"""A clan's prey pile."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from datetime import date
from hashlib import blake2s
from typing import Any, Self

from pydantic import Field

from engine.cats.content import CatContent, Prey
from engine.cats.hunt.events import Carried
from engine.cats.life.clan import Clan
from engine.cats.meal import eat, ensure_can_eat
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat
from engine.cats.territory import WEEK, monday_of
from engine.cats.week import Week, WeekEnded
from engine.model import Frozen, expect
from engine.refusal import Refusal
from engine.rules import Rules, bundled
from engine.state import Event, Today
from engine.stores import Delivery, Stores

FULL_PILE = 200
"""From this many pieces, a new one takes the place of the oldest."""
MOST_PIECES = 4000
"""Only piles that have been put together are ever more than full."""


class Piece(Frozen):
    prey: str
    hunter: str
    """A uid, or nothing if that cat is gone."""
    day: date
    size: int = 1
    id: str = ""
    """The same in every copy of the table, so that no import or link counts it twice."""
    house_prey: Prey | None = None
    """Kept with the piece, which stays edible if the table drops that prey."""

    @classmethod
    def caught(cls, prey: str, hunter: str, day: date, key: str, rules: CatRules) -> "Piece":
        """`key` must be that of no other catch."""
        piece = cls(prey=prey, hunter=hunter, day=day, id=_piece_id(key), house_prey=_house_prey(prey, rules))
        return piece.but(size=rules.content.prey[prey].size)

    def kind(self, rules: CatRules) -> Prey | None:
        return rules.content.prey.get(self.prey) or self.house_prey


class HerbUsed(Event):
    tag: str = "cats.pile.herb"


class Spoiled(Event):
    tag: str = "cats.pile.spoiled"
    count: int


class Pile(Stores):
    tag: str = "cats.pile"
    pieces: tuple[Piece, ...] = ()
    """The oldest first."""
    week: Week = Week()
    streak: int = 0
    """Weeks in a row that the goal has been met."""
    served: int = Field(0, ge=0)
    last_eater: str = ""
    """With the number of meals served, it tells a double press from a second meal."""
    life: Clan = Clan()

    def with_piece(self, piece: Piece) -> Self:
        week = self.week_of(piece.day).with_catch(piece.hunter, piece.prey, piece.size)
        return self.but(pieces=(*self.pieces[len(self.pieces) >= FULL_PILE :], piece), week=week)

    def with_delivery(self, delivery: Delivery, today: Today) -> Self:
        if isinstance(delivery.deposit, HerbUsed):
            return self.but(life=self.life.with_treatment(_piece_id(delivery.key)).answered({delivery.character}))
        prey, rules = expect(Carried, delivery.deposit).prey, expect(CatRules, delivery.rules)
        return self.with_piece(Piece.caught(prey, delivery.character, today.day, delivery.key, rules))

    def without_delivery(self, key: str) -> Self | None:
        wanted = _piece_id(key)
        if wanted in self.life.treatments:
            return self.but(life=self.life.without_treatment(wanted))
        piece = next((piece for piece in self.pieces if piece.id == wanted), None)
        return self.less(type(self)().with_piece(piece)) if piece else None

    def without(self, characters: Set[str]) -> Self:
        pieces = tuple(piece.but(hunter="") if piece.hunter in characters else piece for piece in self.pieces)
        last_eater = "" if self.last_eater in characters else self.last_eater
        week, life = self.week.without(characters), self.life.without(characters)
        return self.but(pieces=pieces, week=week, last_eater=last_eater, life=life)

    def share_of(self, characters: Set[str]) -> Self:
        pieces = tuple(piece for piece in self.pieces if piece.hunter in characters)
        return type(self)(pieces=pieces, week=self.week.share_of(characters), life=self.life.share_of(characters))

    def merged(self, other: Self) -> Self:
        if len(self.pieces) + len(other.pieces) > MOST_PIECES:
            raise Refusal("cats-refused-pile-too-large", most=MOST_PIECES)
        pieces, streak = _oldest_first((*self.pieces, *other.pieces)), max(self.streak, other.streak)
        return self.but(
            pieces=pieces, week=self.week.merged(other.week), streak=streak, life=self.life.merged(other.life)
        )

    def less(self, other: Self) -> Self:
        theirs = {piece.id for piece in other.pieces}
        pieces = tuple(piece for piece in self.pieces if piece.id not in theirs)
        return self.but(pieces=pieces, week=self.week.less(other.week), life=self.life.less(other.life))

    def keyed_by_uid(self, uids: Mapping[str, str], rules: Rules[Any]) -> Self:
        """A piece gets the same id in a database as in that database's export."""
        seen, pieces = Counter[str](), []
        for piece in self.pieces:
            seen[alike := f"{piece.hunter}:{piece.prey}:{piece.day}"] += 1
            own = {"id": _piece_id(f"{alike}:{seen[alike]}"), "house_prey": _house_prey(piece.prey, rules)}
            pieces.append(piece.but(hunter=uids.get(piece.hunter, ""), **own))
        return self.but(pieces=tuple(pieces), week=self.week.rekeyed(uids), last_eater=uids.get(self.last_eater, ""))

    def week_of(self, day: date) -> Week:
        """A change of time zone may set the day back, so the week just ahead is kept too."""
        monday = monday_of(day)
        return self.week if monday <= self.week.monday <= monday + WEEK else Week(monday=monday)

    def week_closed(self, day: date, rules: CatRules) -> tuple["Pile", list[WeekEnded]]:
        """Judges the week if `day` is past its end. One in which nothing was brought only breaks the streak."""
        week, goal = self.week, rules.weekly_goal
        if self.week_of(day) == week or not (week.brought or week.meals or week.unlisted or self.streak):
            return self, []
        streak = self.streak + 1 if 0 < goal <= week.total else 0
        unbroken = monday_of(day) - week.monday == WEEK
        ended = [WeekEnded(week=week, goal=goal, streak=streak)] if goal and week.brought else []
        return self.but(week=self.week_of(day), streak=streak if unbroken else 0), ended

    def fresh_on(self, day: date, rules: CatRules) -> "Pile":
        """A piece from the future, left by a clock that ran ahead, counts as caught on that day."""
        fresh = [piece for piece in self.pieces if nights_left(piece, day, rules) > 0][-MOST_PIECES:]
        dated = (piece.but(day=day) if piece.day > day else piece for piece in fresh)
        return self.but(pieces=_oldest_first(dated), week=self.week.trimmed())

    def feed(self, cat: Cat, prey_id: str, rules: CatRules, uid: str = "", shared: bool = False) -> tuple["Pile", Cat]:
        """The cat eats the oldest piece of that prey. A `shared` pile is there to be eaten: its goal loses nothing."""
        index = next((i for i, piece in enumerate(self.pieces) if piece.prey == prey_id and piece.kind(rules)), None)
        if index is None:
            raise Refusal("cats-refused-not-in-pile")
        ensure_can_eat(cat, rules)
        piece, week = self.pieces[index], self.week.trimmed()
        # A stored pile may hold a piece of less than no size, from an edited table file.
        week = week.but(eaten=week.eaten + max(0, piece.size)) if piece.day >= week.monday and not shared else week
        week = week.noting("meals", uid, prey_id) if uid else week
        rest = self.pieces[:index] + self.pieces[index + 1 :]
        fed = eat(cat, expect(Prey, piece.kind(rules)))
        return self.but(pieces=rest, week=week, served=self.served + 1, last_eater=uid), fed

    def kinds(self, rules: CatRules) -> dict[str, Prey]:
        """Of the prey that it holds, by id."""
        return {piece.prey: kind for piece in self.pieces if (kind := piece.kind(rules))}


def nights_left(piece: Piece, day: date, rules: CatRules) -> int:
    return rules.spoils_after - max(0, (day - piece.day).days)


def _oldest_first(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    return tuple(sorted(pieces, key=lambda piece: piece.day))


def _piece_id(key: str) -> str:
    return blake2s(key.encode(), digest_size=6).hexdigest()


def _house_prey(prey: str, rules: Rules[Any]) -> Prey | None:
    is_bundled = prey in expect(CatContent, bundled(CatContent)).prey
    return None if is_bundled else expect(CatRules, rules).house.prey.get(prey)

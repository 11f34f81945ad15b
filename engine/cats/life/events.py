"""What a duty or a dawn tells. Stored, these are the clan's chronicle. They know cats by their uids."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from pydantic import Field

from engine.cats.life.clan import Deed
from engine.cats.territory import Sky
from engine.cats.week import WeekEnded
from engine.chronicle import Note
from engine.state import Event

_PLACES = 3


class DutyDone(Event):
    tag: str = "cats.life.duty"
    deed: Deed


class Ate(Event):
    tag: str = "cats.life.ate"
    portions: int
    appetite: int

    @property
    def fed(self) -> bool:
        return self.portions >= self.appetite


class LessonShared(Event):
    tag: str = "cats.life.lesson"
    mentor: str
    apprentice: str


class Turned(Event):
    """Something has changed for one cat."""

    tag: str = "cats.life.turned"
    cat: str
    how: Literal["fell_ill", "recovered", "earned_ceremony", "cured", "given_pupil", "trained_pupil"]


class Tended(Event):
    """The note's other cat, if it has one, is the healer."""

    tag: str = "cats.life.tended"


class WeekJudged(Event):
    tag: str = "cats.life.week"
    total: int
    goal: int
    streak: int
    """Weeks in a row that the goal has been met, this one included."""


class WeekPlace(Event):
    """Of one of the week's best hunters."""

    tag: str = "cats.life.place"
    place: int = Field(ge=1, le=_PLACES)
    portions: int


class BordersFaded(Event):
    tag: str = "cats.life.borders"
    trails: tuple[str, ...]
    """That have just become faint."""


class ChainMoved(Event):
    """A step has opened, or nobody has taken it: a leader's is then settled, and any other goes cold."""

    tag: str = "cats.life.chain"
    chain: str
    step: str
    how: Literal["opened", "settled", "cold"]
    cats: tuple[str, ...]


class Dawned(Event):
    tag: str = "cats.life.dawn"
    day: date
    number: int
    sky: Sky
    omen: int
    """The message `cats-omen-<omen>`, for a night in which no chain's step has opened."""


def notes_of(events: Sequence[Event]) -> list[Note]:
    """The dawn itself comes first, as all that follows it belongs to its day."""
    return [_note(event) for event in sorted(events, key=lambda event: not isinstance(event, Dawned))]


def week_notes(ended: WeekEnded) -> list[Note]:
    """A lone hunter is given no place."""
    week = ended.week
    best = week.standings[:_PLACES] if len(week.brought) > 1 else []
    places = (Note(event=WeekPlace(place=place, portions=portions), about=uid) for place, uid, portions in best)
    return [Note(event=WeekJudged(total=week.total, goal=ended.goal, streak=ended.streak)), *places]


def _note(event: Event) -> Note:
    match event:
        case Turned():
            return Note(event=event, about=event.cat, lasting=event.how not in ("fell_ill", "recovered", "cured"))
        case LessonShared():
            return Note(event=event, about=event.apprentice, other=event.mentor, lasting=False)
        case ChainMoved():
            return Note(event=event.but(cats=()))
    return Note(event=event, lasting=False)

"""What happens to a scene out of turn. Each is also the event that reports it."""

from typing import Annotated, Literal

from engine.model import AS_ITSELF, any_of
from engine.prompt import Choice
from engine.sheet import AnySheet
from engine.state import Event, Seat


class Intervention(Event):
    pass


AnyIntervention = Annotated[Intervention, any_of(Intervention), AS_ITSELF]


class Join(Intervention):
    tag: str = "join"
    seat: Seat


class Leave(Intervention):
    """The seat is withdrawn, as a defeat without death."""

    tag: str = "leave"
    seat: int
    reason: Literal["missed", "gone", "removed"]


class Aside(Intervention):
    """One of `Kind.asides`: a seat's act out of turn or, with no seat, the GM's."""

    tag: str = "aside"
    seat: int | None
    choice: Choice


class EditSheet(Intervention):
    tag: str = "edit"
    seat: int
    sheet: AnySheet


class Slept(EditSheet):
    """A night has passed for a character who was only waiting."""

    tag: str = "slept"


class Presence(Intervention):
    tag: str = "presence"
    seat: int
    absent: bool


class Dawn(Intervention):
    """A night has passed in the middle of the scene."""

    tag: str = "dawn"


class Halt(Intervention):
    tag: str = "halt"
    reason: Literal["idle", "abandoned", "gm"]

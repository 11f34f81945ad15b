"""What moves a scene."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine.prompt import Choice
from engine.referee.intervention import Intervention
from engine.referee.scene import Controller
from engine.state import Seat


@dataclass(frozen=True)
class Answer:
    seat: int
    step: int
    choice: Choice
    then: Choice | None = None
    """The seat's answer to the question that this one leads straight to, such as the bid of a swat."""


@dataclass(frozen=True)
class Timeout:
    """Whoever is awaited gets the default. A skip by the GM is not held against them."""

    skipped: bool = False


@dataclass(frozen=True)
class Arrival:
    """A latecomer. The scene gives the seat its id; `seat.side` is one of the kind's open sides."""

    seat: Seat
    controller: Controller


@dataclass(frozen=True)
class Handover:
    """New values for fields of a seat's controller: its orders, whether it is away, who plays it."""

    seat: int
    changes: Mapping[str, Any]


@dataclass(frozen=True)
class Resume:
    """No move: orders that were held may answer again, and a scene that runs on is played further."""


Input = Answer | Timeout | Arrival | Handover | Resume | Intervention

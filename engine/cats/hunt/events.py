"""What happens in a hunt."""

from typing import Literal, get_args

from engine.cats.check import Check
from engine.state import Event

Stage = Literal["find", "approach", "catch", "kill"]
Ending = Literal["eaten", "carried", "kept", "escaped", "left", "tired", "fainted", "given_up", "robbed", "stood"]
STAGES: tuple[Stage, ...] = get_args(Stage)


class Attempt(Event):
    tag: str = "cats.hunt.attempt"
    stage: Stage | Literal["run"]
    check: Check
    difficulty: int

    @property
    def passed(self) -> bool:
        return self.check.total >= self.difficulty


class Noted(Event):
    """What a catch added to the hunter's experience and records."""

    tag: str = "cats.hunt.noted"
    experience: int = 0
    first_of_kind: bool = False
    best_day: int = 0
    """Today's catches, if they have just passed an earlier day's record."""
    path_done: bool = False


class Carried(Event):
    """A catch on its way to the pile."""

    tag: str = "cats.hunt.carried"
    prey: str


class HuntEnded(Event):
    tag: str = "cats.hunt.ended"
    ending: Ending
    regained: int = 0
    wounds: int = 0

"""What shared code knows of any system's character sheet."""

from abc import abstractmethod
from typing import Annotated, Literal, Self

from engine.model import AS_ITSELF, Tagged, any_of

Gender = Literal["f", "m"]
"""Grammatical gender, which Russian verbs need."""


class Sheet(Tagged):
    dead: bool = False

    @property
    @abstractmethod
    def hurt(self) -> bool:
        """Whether it bears a wound that takes time or care to mend."""

    @property
    def harm(self) -> int:
        """How badly it is hurt, in the system's own points."""
        return int(self.hurt)

    @abstractmethod
    def ensure_fit(self) -> None:
        """Raise a Refusal if this living character is in no state to fight."""

    def new_day(self) -> Self:
        """With its daily limits reset, which each night does even in the middle of a scene."""
        return self


AnySheet = Annotated[Sheet, any_of(Sheet), AS_ITSELF]


class Appearance(Tagged):
    """How a character looks. It is kept beside the sheet, as no scene has a use for it."""

    def redescribed(self, old: str, new: str) -> Self:
        """After its description has changed."""
        return self


AnyAppearance = Annotated[Appearance, any_of(Appearance), AS_ITSELF]

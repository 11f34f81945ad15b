"""The shape of the cliché data file, and of a table's additions to it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.cliche.sheet import ATTRIBUTES, CLICHES, Bonus, Fighter, Medicine, Score, Track
from engine.model import Frozen
from engine.rules import Content, ContentId, Named

MOST_FIGHTERS = 8
HIGHEST_NUMBER = 99

Number = Annotated[int, Field(ge=1, le=HIGHEST_NUMBER)]
Numbers = tuple[int, int, int]
"""The dice an enemy rolls against the light, the medium and the heavy style."""
Multiplier = Annotated[float, Field(ge=0, le=2, multiple_of=0.25)]
"""In quarters, which a float holds exactly."""


class Shooting(Frozen):
    """How an enemy lends itself to being shot at."""

    agility: Multiplier = 1
    endurance: Multiplier = 0
    point_blank: Multiplier = 0.5
    distance: int = Field(2, ge=0, le=100)
    speed: int = Field(1, ge=1, le=100)

    @property
    def free_rounds(self) -> int:
        return -(-self.distance // self.speed)


class Encounter(Named):
    icon: str = Field("👹", max_length=8)
    packs: tuple[tuple[Number, Number, Number], ...] = Field(min_length=1, max_length=MOST_FIGHTERS)
    per_fighter: bool = False
    """One pack comes for each fighter, taken from `packs` in turn."""
    hidden: tuple[int, ...] = ()
    """The packs that shooters cannot see, counted from 1."""
    shooting: Shooting = Shooting()
    level: int | None = Field(None, ge=0, le=3)
    """From easy to deadly, as measured. Without it the lobby goes by the lowest number."""
    practice: bool = False
    """Nothing lasting comes of it."""

    @model_validator(mode="after")
    def _hides_its_own_packs(self) -> Self:
        if not all(1 <= pack <= len(self.packs) for pack in self.hidden):
            raise ValueError(f"hidden packs are numbered from 1 to {len(self.packs)}")
        return self


class Build(Named):
    light: Score = 0
    medium: Score = 0
    heavy: Score = 0
    ranged: Score = 0
    agility: Score = 0
    endurance: Score = 0
    strength: Score = 0
    luck: Score = 1

    @model_validator(mode="after")
    def _can_fight_somehow(self) -> Self:
        if not any(getattr(self, cliche) for cliche in CLICHES):
            raise ValueError("at least one cliché must be above 0")
        return self

    def sheet(self, medicines: tuple[Medicine, ...] = ()) -> Fighter:
        tracks = {name: Track(full=getattr(self, name)) for name in (*CLICHES, "luck")}
        attributes = {name: getattr(self, name) for name in ATTRIBUTES}
        return Fighter.model_validate({**tracks, **attributes, "medicines": medicines})


class Allowance(Frozen):
    """What a new fighter may buy."""

    cliches: int = Field(ge=1)
    highest_cliche: Score
    attributes: int = Field(ge=0)
    highest_attribute: Score
    luck: Score = 1

    @model_validator(mode="after")
    def _can_be_spent(self) -> Self:
        if self.cliches > 4 * self.highest_cliche or self.attributes > 3 * self.highest_attribute:
            raise ValueError("the points cannot all be spent within the highest values")
        return self


class ClicheContent(Content):
    plans: dict[ContentId, Allowance] = Field(default_factory=dict, max_length=4)
    builds: dict[ContentId, Build] = Field(default_factory=dict, max_length=8)
    opponents: dict[ContentId, Build] = Field(default_factory=dict, max_length=12)
    encounters: dict[ContentId, Encounter] = Field(default_factory=dict, max_length=12)
    bonuses: dict[ContentId, Bonus] = Field(default_factory=dict, max_length=20)
    medicines: dict[ContentId, Medicine] = Field(default_factory=dict, max_length=8)
    kit: dict[ContentId, Annotated[int, Field(ge=0, le=9)]] = Field(default_factory=dict, max_length=4)
    """The doses of each medicine that a new fighter has."""

    def starting_medicines(self) -> tuple[Medicine, ...]:
        given = {name: doses for name, doses in self.kit.items() if doses and name in self.medicines}
        return tuple(self.medicines[name].but(id=name, doses=doses) for name, doses in given.items())

"""The shape of the cats' data file, and of a table's additions to it."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from engine.cats.sheet import HIGHEST_SCORE, Ability, Cat, Pool, Rank, Skill
from engine.model import Frozen
from engine.rules import Content, ContentId, Named

CheckName = Skill | Literal["damage", "tangle_damage", "healing"]
Score = Annotated[int, Field(ge=1, le=HIGHEST_SCORE)]
Level = Annotated[int, Field(ge=0, le=HIGHEST_SCORE)]
WIDEST_RANGE = 6


def _ordered(bounds: tuple[int, int]) -> tuple[int, int]:
    if not 0 <= bounds[0] <= bounds[1] <= min(40, bounds[0] + WIDEST_RANGE - 1):
        raise ValueError(f"a difficulty is [lowest, highest], within 0-40 and at most {WIDEST_RANGE} values wide")
    return bounds


Difficulty = Annotated[tuple[int, int], AfterValidator(_ordered)]


class Knack(Named):
    pool: Ability
    cost: int = Field(1, ge=0, le=HIGHEST_SCORE)
    check: CheckName
    bonus: int = Field(ge=1, le=HIGHEST_SCORE)
    damage_bonus: Level = 0
    """Added to the damage check of the blow that it helped to land."""


class Prey(Named):
    icon: str = Field("🐾", max_length=8)
    find: Difficulty
    approach: Difficulty
    catch: Difficulty
    kill: Difficulty
    meal: Annotated[int, Field(ge=0, le=3 * HIGHEST_SCORE)] | Literal["all"]
    bird: bool = False
    weight: int = Field(1, ge=0, le=100)
    """How often it turns up, against the others. At 0 it never does."""


class Build(Named):
    rank: Rank = "warrior"
    strength: Score
    intelligence: Score
    spirit: Score
    skills: dict[Skill, Level] = Field(default_factory=dict)
    knacks: tuple[ContentId, ...] = ()

    def sheet(self) -> Cat:
        return Cat(
            rank=self.rank,
            strength=Pool(score=self.strength),
            intelligence=Pool(score=self.intelligence),
            spirit=Pool(score=self.spirit),
            skills=self.skills,
            knacks=self.knacks,
        )


class Allowance(Frozen):
    """What a new cat of one rank may buy."""

    abilities: int = Field(ge=3)
    highest_ability: Score
    skills: int = Field(ge=0)
    highest_skill: Level
    knacks: int = Field(ge=0, le=9)

    @model_validator(mode="after")
    def _can_be_spent(self) -> Self:
        if self.abilities > 3 * self.highest_ability or self.skills > 10 * self.highest_skill:
            raise ValueError("the points cannot all be spent within the highest values")
        return self


class CatContent(Content):
    skills: dict[Skill, Ability] = Field(default_factory=dict)
    knacks: dict[ContentId, Knack] = Field(default_factory=dict, max_length=20)
    prey: dict[ContentId, Prey] = Field(default_factory=dict, max_length=20)
    ranks: dict[Rank, Allowance] = Field(default_factory=dict)
    builds: dict[ContentId, Build] = Field(default_factory=dict, max_length=8)
    opponents: dict[ContentId, Build] = Field(default_factory=dict, max_length=12)

"""The shape of the cats' data file, and of a table's additions to it."""

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from engine.cats.life.encounter import HouseEncounter
from engine.cats.sheet import HIGHEST_SCORE, Ability, Cat, Gain, Pool, Rank, Skill
from engine.model import Frozen, expect
from engine.rules import Content, ContentId, Named, Titled

CheckName = Skill | Literal["damage", "tangle_damage", "healing"]
Score = Annotated[int, Field(ge=1, le=HIGHEST_SCORE)]
Level = Annotated[int, Field(ge=0, le=HIGHEST_SCORE)]
Weight = Annotated[int, Field(ge=0, le=100)]
Sense = Literal["listen", "see", "smell"]
Shifted = Literal["listen", "see", "smell", "approach", "catch", "kill"]
Shift = dict[Shifted, Annotated[int, Field(ge=-9, le=9)]]
"""What is added to a difficulty: of finding by that sense, or of a later stage."""
Milestone = Literal["catches", "kinds", "days"]
_Plan = Literal["warrior", "apprentice"]
PLANS: tuple[_Plan, ...] = get_args(_Plan)
"""The ranks that have points of their own, and that a player may begin with."""
SENSES: tuple[Sense, ...] = get_args(Sense)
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
    weight: Weight = 1
    """How often it turns up, against the others, unless a trail says otherwise. At 0 it lives only on its trails."""
    size: int = Field(1, ge=1, le=20)
    """In portions, which the weekly goal counts."""
    rare: bool = False


class Trail(Named):
    icon: str = Field("🐾", max_length=8)
    prey: dict[ContentId, Weight] = Field(max_length=8)
    senses: tuple[Sense, ...] = Field(SENSES, min_length=1, max_length=3)
    shift: Shift = Field(default_factory=dict)
    roofed: bool = False
    fox: Weight = 0
    """The chance in a hundred that the fox comes for a catch."""


class Weather(Named):
    icon: str = Field("☁️", max_length=8)
    shift: Shift = Field(default_factory=dict)
    trails: dict[ContentId, Shift] = Field(default_factory=dict, max_length=6)
    """Further shifts on single trails."""


class Season(Weather):
    weather: dict[ContentId, Annotated[int, Field(ge=1, le=100)]] = Field(min_length=1, max_length=12)
    """How often each comes."""
    without: tuple[ContentId, ...] = Field((), max_length=30)
    """Prey that is not to be found."""


class Threat(Frozen):
    run: Difficulty
    """Of the Jump check that gets away with the catch."""
    wounds: Level
    """For failing it."""
    nerve: Score
    """Whoever takes this many wounds in the fight, fox or cat, gives it up."""


class Price(Frozen):
    cost: int = Field(ge=1, le=1000)
    highest: Score = 1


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


class Standing(Titled):
    """What a rank may do. The `gender` "f" marks one that a roster's she-cats are known by."""

    hunts: bool = True
    fights: bool = True
    leads: bool = False


class _Borrowing(Standing):
    budget: _Plan = "warrior"
    """The rank whose points and limits it shares."""


class Allowance(Standing):
    """A rank with what a new cat of it may buy."""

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


def _sort_of(rank: object) -> str:
    given = dict(rank) if isinstance(rank, dict | Standing) else {}
    return "own-budget" if given.keys() & Allowance.model_fields.keys() - Standing.model_fields.keys() else "no-budget"


_AnyRank = Annotated[
    Annotated[Allowance, Tag("own-budget")] | Annotated[_Borrowing, Tag("no-budget")], Discriminator(_sort_of)
]


def _budgeted(ranks: dict[Rank, _AnyRank]) -> dict[Rank, _AnyRank]:
    if any(isinstance(rank, Allowance) != (rank_id in PLANS) for rank_id, rank in ranks.items()):
        raise ValueError("the warrior and the apprentice, and no others, have points of their own")
    return ranks


class CatContent(Content):
    skills: dict[Skill, Ability] = Field(default_factory=dict)
    knacks: dict[ContentId, Knack] = Field(default_factory=dict, max_length=20)
    prey: dict[ContentId, Prey] = Field(default_factory=dict, max_length=30)
    trails: dict[ContentId, Trail] = Field(default_factory=dict, max_length=6)
    seasons: dict[ContentId, Season] = Field(default_factory=dict, max_length=8)
    weather: dict[ContentId, Weather] = Field(default_factory=dict, max_length=12)
    threats: dict[Literal["fox"], Threat] = Field(default_factory=dict)
    growth: dict[Gain, Price] = Field(default_factory=dict)
    limits: dict[Literal["experience_a_day"], Weight] = Field(default_factory=dict)
    path: dict[Milestone, Weight] = Field(default_factory=dict)
    ranks: Annotated[dict[Rank, _AnyRank], AfterValidator(_budgeted)] = Field(default_factory=dict, max_length=24)
    builds: dict[ContentId, Build] = Field(default_factory=dict, max_length=8)
    opponents: dict[ContentId, Build] = Field(default_factory=dict, max_length=12)
    clan_encounters: dict[ContentId, HouseEncounter] = Field(default_factory=dict, max_length=40)
    """A table's own. The bundled ones are in `life/encounters`, so that no scene or export carries them."""

    def standing(self, rank: Rank) -> Standing:
        """A scene's rules may be older than a latecomer's rank."""
        return self.ranks.get(rank) or self.ranks["warrior"]

    def budget(self, rank: Rank) -> Rank:
        """The rank whose points and limits this one has."""
        found = self.ranks.get(rank, _Borrowing())
        return found.budget if isinstance(found, _Borrowing) else rank

    def allowance(self, rank: Rank) -> Allowance:
        return expect(Allowance, self.ranks[self.budget(rank)])

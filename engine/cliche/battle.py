"""The state of a battle against monsters, and who stands where in it."""

from fractions import Fraction
from typing import Literal, Self

from pydantic import Field

from engine.cliche.content import Encounter
from engine.cliche.enemy import Group
from engine.cliche.odds import chance_to_win
from engine.cliche.pool import Pool, off_style, pool_of
from engine.cliche.round import Combatant, Harm
from engine.cliche.rules import ClicheRules
from engine.model import Frozen
from engine.prompt import Choice
from engine.state import State

Price = Literal["die", "sit"]
Reach = Literal["melee", "distant", "adjacent", "unheld"]
"""How an enemy group is held: in melee, by shooters with free rounds, by shooters at point-blank, or not at all."""
Ending = Literal["won", "lost", "retreated", "drawn"]


class Member(Combatant):
    group: int = 0
    settled: bool = False
    """It has fought where it stands, so that going elsewhere has a price."""
    price: Price | None = None
    """What it pays in this round for changing group."""
    calls_retreat: bool = False


class Blow(Frozen):
    """A skirmish's lost round, waiting for someone to cover the victim."""

    victim: int
    harms: dict[int, Harm]
    """For each member within the enemy's reach, what it would take as the victim."""


class Battle(State[Member]):
    tag: str = "cliche.monsters"
    rules: ClicheRules
    encounter_id: str
    """Empty for a typed enemy."""
    encounter: Encounter
    split_into: int = 1
    groups: tuple[Group, ...] = ()
    """Those still fighting."""
    round: int = 0
    """0 until the enemy is split."""
    blows: tuple[Blow, ...] = ()
    retreating: bool = False
    everyone_bleeds: bool = False
    ending: Ending | None = None
    intents: dict[int, Choice] = Field(default_factory=dict, exclude=True)
    """Only in a view, by seat: what allies have sealed for this round, other than fighting on."""

    @property
    def deadly(self) -> bool:
        return self.rules.death and not self.encounter.practice

    def group(self, group_id: int) -> Group:
        return next(group for group in self.groups if group.id == group_id)

    def with_group(self, changed: Group) -> Self:
        return self.but(groups=tuple(changed if group.id == changed.id else group for group in self.groups))

    def without_group(self, group_id: int) -> Self:
        return self.but(groups=tuple(group for group in self.groups if group.id != group_id))

    def members(self, group: Group) -> list[Member]:
        """Those who take part in its skirmish this round."""
        return [member for member in self.standing if member.group == group.id and member.price != "sit"]

    def reach(self, group: Group) -> Reach:
        if not (members := self.members(group)):
            return "unheld"
        if any(member.cliche != "ranged" for member in members):
            return "melee"
        return "distant" if group.free_rounds and not group.hidden else "adjacent"

    def exposed(self, member: Member) -> bool:
        """Whether its enemy can hurt it."""
        return member.cliche != "ranged" or self.reach(self.group(member.group)) == "adjacent"

    def blind(self, member: Member) -> bool:
        """A shooter who cannot see the enemy that its allies are fighting."""
        return self.group(member.group).hidden and not self.exposed(member)

    def rolling(self, group: Group) -> list[Member]:
        """In a retreat, shooters out of reach have already left."""
        members = self.members(group)
        return [each for each in members if self.exposed(each) or not (self.retreating or self.blind(each))]

    def pool(self, member: Member) -> Pool:
        shooting, style = self.encounter.shooting, self.group(member.group).style
        terms: dict[str, float] = {"changed_group": member.price == "die"}
        if member.cliche != "ranged":
            terms["off_style"] = off_style(member.cliche, style or member.cliche)
        elif self.exposed(member):
            terms["point_blank"] = shooting.point_blank
        return pool_of(member.sheet, member.cliche, member.doubled, shooting, **terms)

    def dice_against(self, group: Group) -> int:
        return sum(self.pool(member).size for member in self.rolling(group))

    def chance(self, group: Group) -> Fraction:
        """That the party wins this skirmish's round."""
        return chance_to_win(self.dice_against(group), group.dice)

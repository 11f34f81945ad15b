"""Where a hunt stands."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from engine.cats.check import Check
from engine.cats.content import SENSES, Prey, Threat
from engine.cats.hunt.events import STAGES, Attempt, Ending, Stage
from engine.cats.rules import CatRules
from engine.cats.sheet import Cat, Skill
from engine.cats.territory import Sky, prey_on, shift_sources, shifted
from engine.dice import chance_to_meet
from engine.state import Seat, State

SKILLS_BY_STAGE: dict[Stage, tuple[Skill, ...]] = {
    "find": SENSES,
    "approach": ("sneak",),
    "catch": ("pounce",),
    "kill": ("bite",),
}
SECOND_CATCH_PENALTY = 2
FOX: Literal["fox"] = "fox"
FLAGS = ("harmless", "for_clan", "counts_if_kept", "free_if_tired")
"""The terms that are fields of the state for the whole hunt."""


class Hunter(Seat):
    sheet: Cat


class HuntState(State[Hunter]):
    tag: str = "cats.hunt"
    rules: CatRules
    sky: Sky | None = None
    """None in a hunt without trails."""
    trail: str | None = None
    routine: bool = False
    """The hunter's orders play it."""
    harmless: bool = False
    """No real fight may come of it."""
    for_clan: bool = False
    """Orders carry the catch home, unless they say always to eat it."""
    counts_if_kept: bool = False
    """Records wait until the fox is dealt with. Journals that were written without it replay as they were played."""
    free_if_tired: bool = False
    """A routine hunt that its hunter is too tired to begin is not counted. A flag for the same reason."""
    prey_id: str | None = None
    attempts: tuple[Attempt, ...] = ()
    facing_fox: bool = False
    """The fox stands between the hunter and the way home, or has been left with the catch."""
    ending: Ending | None = None

    @property
    def hunter(self) -> Hunter:
        return self.seats[0]

    @property
    def cat(self) -> Cat:
        return self.hunter.sheet

    @property
    def prey(self) -> Prey:
        assert self.prey_id
        return self.rules.content.prey[self.prey_id]

    @property
    def threat(self) -> Threat:
        return self.rules.content.threats[FOX]

    @property
    def stage(self) -> Stage | None:
        """The stage to pass next; None once the prey is killed."""
        passed = sum(attempt.passed for attempt in self.attempts)
        return STAGES[passed] if passed < len(STAGES) else None

    @property
    def caught(self) -> bool:
        """The prey is killed, and no fox has it or wants it."""
        return self.prey_id is not None and self.stage is None and not self.facing_fox

    @property
    def uncounted(self) -> bool:
        """The kill is not in the hunter's records, as the fox may yet have it."""
        return self.counts_if_kept and self.facing_fox

    @property
    def failures(self) -> int:
        """At the present stage."""
        return sum(attempt.stage == self.stage for attempt in self.attempts)

    @property
    def quarry(self) -> dict[str, int]:
        """The prey that may turn up, each with its weight."""
        content = self.rules.content
        if self.sky and self.trail:
            return prey_on(content, self.sky, self.trail)
        return {prey_id: prey.weight for prey_id, prey in content.prey.items() if prey.weight}

    def skills(self, stage: Stage | None) -> tuple[Skill, ...]:
        """With no stage left, those for running from the fox."""
        if stage == "find" and self.trail:
            return self.rules.content.trails[self.trail].senses
        return SKILLS_BY_STAGE[stage] if stage else ("jump",)

    def shift(self, stage: Stage, skill: Skill | None = None) -> int:
        """What the trail and the sky add to a difficulty. Finding is shifted sense by sense."""
        if not (self.sky and self.trail):
            return 0
        what = str(skill) if stage == "find" else stage
        return sum(shift.get(what, 0) for shift in shift_sources(self.rules.content, self.sky, self.trail))

    def added(self, stage: Stage, skill: Skill | None = None) -> int:
        """To any prey's difficulty: the shift, and the penalty for a second try."""
        penalty = SECOND_CATCH_PENALTY if stage == "catch" == self.stage and self.failures else 0
        return self.shift(stage, skill) + penalty

    def difficulty(self, stage: Stage | None, skill: Skill | None = None) -> tuple[int, int]:
        return shifted(getattr(self.prey, stage), self.added(stage, skill)) if stage else self.threat.run

    def chance(self, check: Check) -> Fraction:
        return chance_to_meet(check.total, *self.difficulty(self.stage, check.skill))

    def chances(self, checks: Sequence[Check]) -> list[Fraction]:
        """Of each. Hundreds of bids have few totals among them."""
        samples = {(check.skill, check.total): check for check in checks}
        known = {key: self.chance(check) for key, check in samples.items()}
        return [known[check.skill, check.total] for check in checks]

    def with_cat(self, cat: Cat) -> "HuntState":
        return self.with_seat(self.hunter.but(sheet=cat))


def tries(stage: Stage, prey: Prey) -> int:
    return 2 if stage == "kill" or (stage == "catch" and not prey.bird) else 1

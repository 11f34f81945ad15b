"""What clan life keeps on a cat's sheet."""

from typing import Literal, get_args

from pydantic import Field, NonNegativeInt

from engine.model import Frozen
from engine.rules import ContentId

Duty = Literal["hunt", "border", "herbs", "lesson", "camp"]
DUTIES: tuple[Duty, ...] = get_args(Duty)
Clanmate = Literal["leader", "mentor", "healer", "pupil", "friend", "rival", "elder", "kit"]
"""The cats that the bot plays for a lone player. The message `cats-clanmate-<id>` names each."""
MOST_REGARD = 5
WARM = 3


class Memory(Frozen):
    """What a bot-played clanmate thinks of the cat, and the last thing that it saw the cat do."""

    regard: int = Field(0, ge=-MOST_REGARD, le=MOST_REGARD)
    encounter: ContentId
    failed: bool = False

    @property
    def mood(self) -> Literal["warm", "cool", "even"]:
        return "warm" if self.regard >= WARM else "cool" if self.regard < 0 else "even"


class Life(Frozen):
    """Time is counted in days played and in nights, not by dates: a GM may call a night at any hour."""

    done: tuple[Duty, ...] = ()
    """Since the last night."""
    opened: dict[Duty, ContentId] = Field(default_factory=dict)
    """Shown since the last night, and not yet answered."""
    days: NonNegativeInt = 0
    """With a duty."""
    seen: dict[ContentId, NonNegativeInt] = Field(default_factory=dict)
    """On which of those days each recent encounter was met, the oldest first."""
    active: NonNegativeInt = 0
    """Nights for which the cat still counts among those the clan feeds."""
    training: NonNegativeInt = 0
    """Towards an apprentice's ceremony."""
    ceremony_told: bool = False
    lesson_waits: NonNegativeInt = 0
    """Nights for which its half of a lesson waits for its mentor's or its apprentice's."""
    ill: NonNegativeInt = 0
    """Nights until it passes."""
    dosed: bool = False
    """Treated for it since the last night."""
    memories: dict[Clanmate, Memory] = Field(default_factory=dict)
    warrior_days: NonNegativeInt = 0
    pupil: NonNegativeInt | None = None
    """Lessons given to its bot-played apprentice; None until it has one. Its own ceremony counts as one more."""

    def new_day(self) -> "Life":
        return self.but(done=(), opened={}, dosed=False) if self.done or self.opened or self.dosed else self

"""A fighter: four clichés, attributes, luck, and what the GM has given."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from engine.model import Frozen
from engine.refusal import Refusal
from engine.rules import ContentId, Named
from engine.sheet import Sheet

Style = Literal["light", "medium", "heavy"]
Cliche = Literal["light", "medium", "heavy", "ranged"]
Attribute = Literal["agility", "endurance", "strength"]
STYLES: tuple[Style, ...] = get_args(Style)
CLICHES: tuple[Cliche, ...] = get_args(Cliche)
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
HIGHEST_SCORE = 12
HIGHEST_BONUS = 6
MOST_ITEMS = 8
MOST_DOSES = 99

Score = Annotated[int, Field(ge=0, le=HIGHEST_SCORE)]


class Track(Frozen):
    """Dice that can be lost and regained. A cliché whose full value is 0 is untrained."""

    full: Score = 0
    lost: int = Field(0, ge=0)

    @model_validator(mode="after")
    def _within_full(self) -> Self:
        if self.lost > self.full:
            raise ValueError("more dice are lost than the full value has")
        return self

    @property
    def current(self) -> int:
        return self.full - self.lost

    def changed(self, dice: int) -> "Track":
        """With that many more (or fewer) dice, from none up to the full value."""
        return Track(full=self.full, lost=max(0, min(self.full, self.lost - dice)))


class Item(Named):
    id: ContentId | None = None
    """The content it came from, which names it if it has no name of its own."""
    cliche: Cliche | None = None
    """The one cliché that it suits; None for all."""

    def suits(self, cliche: Cliche) -> bool:
        return self.cliche in (None, cliche)


class Bonus(Item):
    """A piece of equipment or a status."""

    dice: int = Field(ge=-HIGHEST_BONUS, le=HIGHEST_BONUS)
    status: bool = False


class Medicine(Item):
    dice: int = Field(1, ge=1, le=HIGHEST_SCORE)
    doses: int = Field(1, ge=1, le=MOST_DOSES)


class Fighter(Sheet):
    tag: str = "cliche.sheet"
    light: Track = Track()
    medium: Track = Track()
    heavy: Track = Track()
    ranged: Track = Track()
    agility: Score = 0
    endurance: Score = 0
    strength: Score = 0
    luck: Track = Track(full=1)
    bonuses: tuple[Bonus, ...] = Field((), max_length=MOST_ITEMS)
    medicines: tuple[Medicine, ...] = Field((), max_length=MOST_ITEMS)
    luckless_nights: int = Field(0, ge=0)
    """Nights slept towards the next point of lost luck."""
    captive: bool = False
    """Taken prisoner. It lasts until its player ends it, or fights in earnest again."""
    watching: int | None = None
    """The id of the character whose watch this one keeps tonight."""

    @model_validator(mode="after")
    def _can_fight_somehow(self) -> Self:
        if not self.trained:
            raise ValueError("at least one cliché must be above 0")
        return self

    def track(self, cliche: Cliche) -> Track:
        track: Track = getattr(self, cliche)
        return track

    def changed(self, cliche: Cliche, dice: int) -> Self:
        return self.but(**{cliche: self.track(cliche).changed(dice)})

    @property
    def trained(self) -> tuple[Cliche, ...]:
        return tuple(cliche for cliche in CLICHES if self.track(cliche).full)

    @property
    def wounds(self) -> int:
        return sum(self.track(cliche).lost for cliche in CLICHES)

    @property
    def hurt(self) -> bool:
        return self.harm > 0

    @property
    def harm(self) -> int:
        return self.wounds + self.luck.lost

    @property
    def out(self) -> bool:
        """One cliché at 0 is enough, whatever the others hold."""
        return any(not self.track(cliche).current for cliche in self.trained)

    def ensure_fit(self) -> None:
        if self.out:
            raise Refusal("cliche-refused-out", then="rest")

"""What a cat looks like. The same seed always gives the same look."""

from collections.abc import Sequence
from random import Random
from typing import Literal, TypeVar, get_args

from pydantic import Field, field_validator

from engine.cats.lifetime.look_words import read_description, read_name
from engine.sheet import Appearance

Coat = Literal[
    "black", "smoke", "grey", "silver", "white", "cream", "golden", "ginger", "russet", "brown", "chocolate", "fawn"
]
Pattern = Literal["solid", "tabby", "marbled", "spotted", "tortie", "point"]
White = Literal["muzzle", "blaze", "chest", "paws", "tail", "ear", "patches"]
Fur = Literal["short", "medium", "long"]
Eyes = Literal["amber", "yellow", "green", "blue", "copper", "brown", "grey", "odd", "blind"]
Scar = Literal["ear", "eye", "muzzle", "cheek", "shoulder"]
Age = Literal["kit", "young", "grown", "old"]
FACES = 10_000

_T = TypeVar("_T")
_PATTERNS: dict[Pattern, float] = {"solid": 5, "tabby": 6, "marbled": 2, "spotted": 2, "tortie": 2, "point": 1.5}
_EYES: dict[Eyes, float] = {"amber": 5, "yellow": 4, "green": 6, "blue": 4, "copper": 2, "grey": 0.5, "odd": 0.5}
_FURS: dict[Fur, float] = {"short": 3, "medium": 4, "long": 3}
_WHITES: dict[tuple[White, ...], float] = {
    (): 7,
    ("chest",): 1,
    ("paws", "tail"): 1,
    ("muzzle", "chest"): 2,
    ("muzzle", "chest", "paws"): 2,
    ("muzzle", "blaze", "chest", "paws", "tail"): 3,
    ("blaze", "paws"): 1,
    ("ear", "chest"): 0.5,
    ("patches",): 2,
}
_TAKES_AFTER = 0.85


class Look(Appearance):
    tag: str = "cats.look"
    coat: Coat = "brown"
    pattern: Pattern = "solid"
    white: tuple[White, ...] = ()
    fur: Fur = "short"
    eyes: Eyes = "amber"
    scars: tuple[Scar, ...] = ()
    face: int = Field(0, ge=0, lt=FACES)
    """Seeds all that is the cat's own: the shape of its head, its expression, where its patches lie."""

    @field_validator("white", "scars")
    @classmethod
    def _in_order(cls, marks: tuple[str, ...]) -> tuple[str, ...]:
        """So that looks which are drawn alike are equal."""
        return tuple(sorted(set(marks)))

    def redescribed(self, old: str, new: str) -> "Look":
        """Mending a typo undoes no choice that was made by buttons."""
        return self if read_description(old) == read_description(new) else described(new, self)


def random_look(seed: str) -> Look:
    """It has no scars and it sees: those are for its player to choose."""
    dice = Random(seed)
    coat, pattern = dice.choice(get_args(Coat)), _pick(dice, _PATTERNS)
    return Look(
        coat=coat,
        pattern="solid" if coat in ("white", "black") and dice.random() < 0.5 else pattern,
        white=_pick(dice, _WHITES),
        fur=_pick(dice, _FURS),
        eyes="blue" if pattern == "point" else _pick(dice, _EYES),
        face=dice.randrange(FACES),
    )


def look_for_name(name: str, seed: str) -> Look:
    return _named(random_look(seed), name)


def described(description: str, look: Look) -> Look:
    """`look`, changed by all that a description in either language says."""
    said = read_description(description)
    # Whoever tells the colour would have told of stripes or white too.
    plain = {"pattern": "solid", "white": ()} if "coat" in said else {}
    return Look.model_validate(look.model_dump() | plain | said)


def kit_look(parents: Sequence[Look], seed: str, name: str = "") -> Look:
    """Its coat is a parent's, and the rest mostly so. What its name says comes first."""
    own, dice = random_look(seed), Random(f"kit {seed}")
    if parents:
        traits = [trait for trait in ("pattern", "white", "fur", "eyes") if dice.random() < _TAKES_AFTER]
        taken = {trait: getattr(dice.choice(parents), trait) for trait in ("coat", *traits)}
        own = own.but(**{trait: value for trait, value in taken.items() if value != "blind"})
    return _named(own, name)


def _named(look: Look, name: str) -> Look:
    said = read_name(name)
    if "coat" in said and (look.pattern in ("tortie", "point") or "patches" in look.white):
        # These would hide the colour that it is named for.
        look = look.but(pattern="solid", white=())
    if "white" in said and "coat" not in said and look.coat == "white":
        look = look.but(coat="grey")
    return Look.model_validate(look.model_dump() | said)


def _pick(dice: Random, weights: dict[_T, float]) -> _T:
    return dice.choices(list(weights), list(weights.values()))[0]

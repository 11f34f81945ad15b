"""A look at an age, as the colours and measures that the portrait's layers share."""

from dataclasses import dataclass
from hashlib import blake2s
from random import Random

from bot.pictures.svg import mix
from engine.cats.lifetime.look import Age, Coat, Look

WHITE = "#fdf9f1"
SCAR = "#e9a09a"
_COATS: dict[Coat, tuple[str, str, str]] = {
    "black": ("#3b3744", "#211e29", "#575263"),
    "smoke": ("#676875", "#3b3b48", "#9495a1"),
    "grey": ("#8f9cad", "#566175", "#c2cbd6"),
    "silver": ("#d0d4d9", "#666c79", "#f0f1f2"),
    "white": ("#faf6ee", "#bdb5ae", "#fffdf8"),
    "cream": ("#f1d9ae", "#d3a567", "#fcf1da"),
    "golden": ("#e8b457", "#a66a28", "#f9e2ac"),
    "ginger": ("#ea8d3c", "#b9551e", "#fbd2a0"),
    "russet": ("#b85a33", "#76301c", "#e5a478"),
    "brown": ("#9f7850", "#523822", "#dcc19b"),
    "chocolate": ("#694838", "#3b261e", "#9b7861"),
    "fawn": ("#c3a797", "#86685c", "#ebdbcf"),
}
"""The fur, its stripes and its pale parts."""


@dataclass(frozen=True)
class Features:
    look: Look
    age: Age
    name: str
    """Begins the ids of its clip paths, for a page may show many cats."""
    base: str
    dark: str
    pale: str
    tips: str
    """Of the ears, paws and tail."""
    patch: str
    """A tortoiseshell's second colour."""
    outline: str
    turn: float
    """How far the face is turned to one side."""

    def dice(self, part: str) -> Random:
        """Each part has its own, so that a change of coat or a new scar leaves the cat the same cat."""
        return Random(f"{self.look.face} {part}")

    def white(self, mark: str) -> bool:
        return mark in self.look.white or ("patches" in self.look.white and mark in ("chest", "paws", "muzzle"))

    @property
    def striped(self) -> bool:
        return self.look.pattern in ("tabby", "marbled", "spotted")

    @property
    def dusky(self) -> bool:
        """Its face is too dark for dark whiskers."""
        return self.look.coat in ("black", "smoke", "chocolate", "russet", "brown") or self.look.pattern == "point"


def features(look: Look, age: Age) -> Features:
    dice = Random(look.face)
    tint, share = dice.choice(("#ffffff", "#8a5a3c", "#56607a")), dice.uniform(0, 0.09)
    base, dark, pale = (mix(colour, tint, 0 if look.coat == "white" else share) for colour in _COATS[look.coat])
    if age == "old":
        base, dark = mix(base, "#c9c6c4", 0.13), mix(dark, "#c9c6c4", 0.13)
    outline, tips = mix(dark, "#1c1219", 0.72), base
    if look.pattern == "point":
        tips = mix(base, dark, 0.7)
        base, pale = mix(pale, "#fbf0dc", 0.72), WHITE
    patches = {"ginger": "#43363a", "russet": "#382d32", "golden": "#5b4030", "cream": "#8f98a8", "white": "#e9a45a"}
    patch = patches.get(look.coat, "#f0cf9c" if look.coat in ("grey", "silver", "fawn") else "#e48b3d")
    name = "c" + blake2s(f"{look!r}{age}".encode(), digest_size=5).hexdigest()
    return Features(look, age, name, base, dark, pale, tips, patch, outline, dice.choice((-6, -4, 0, 4, 6)))

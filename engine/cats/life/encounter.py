"""The shape of an encounter, in `encounters/*.toml` and in a house file."""

import re
from collections.abc import Iterator
from typing import Literal, Self

from pydantic import Field, ValidationError, model_validator
from pydantic_core import InitErrorDetails

from engine.cats.life.memory import Clanmate, Duty
from engine.cats.sheet import Skill
from engine.model import Frozen
from engine.rules import ContentId
from engine.sheet import Gender

Role = Literal["kit", "apprentice", "warrior", "queen", "elder", "healer", "healer_apprentice", "leader", "mentor"]
Need = Literal["prey", "herbs", "borders", "health"]
Level = Literal["easy", "fair", "hard"]
DIFFICULTIES: dict[Level, tuple[int, int]] = {"easy": (2, 6), "fair": (3, 8), "hard": (5, 10)}
USUAL_ROLES: dict[Duty, tuple[Role, ...]] = {
    "hunt": ("apprentice", "warrior"),
    "border": ("apprentice", "warrior"),
    "herbs": ("healer", "apprentice", "warrior", "queen", "elder"),
    "lesson": ("apprentice",),
    "camp": ("healer", "apprentice", "warrior", "queen", "elder"),
}
_LONGEST = {"title": 28, "text": 280, "hook": 140, "news": 90, "dawn": 120, "a": 22, "b": 22, "c": 22}
LONGEST_PART = max(_LONGEST.values())
_LONGEST_OUTCOME = 220
_BLANK = re.compile(r"\{(?:(name|other)|([^{}|]*)\|([^{}|]*))\}")


class Effects(Frozen):
    """Besides what the duty itself brings."""

    herbs: int = Field(0, ge=-3, le=3)
    border: int = Field(0, ge=-3, le=3)
    prey: ContentId | None = None
    wound: int = Field(0, ge=0, le=2)
    regard: int = Field(0, ge=-2, le=2)
    patrol: bool = False
    """Sends the day's patrols to this border."""
    next: ContentId | None = None
    offer: ContentId | None = None
    """A real scene, if the player wants it: "hunt", "heal", or an opponent to fight."""


class Option(Frozen):
    skill: Skill | None = None
    """With none there is no check, and `win` follows."""
    level: Level = "fair"
    win: Effects = Effects()
    lose: Effects = Effects()

    @model_validator(mode="after")
    def _risks_only_by_a_check(self) -> Self:
        if self.win.wound or (not self.skill and self.lose != Effects()):
            raise ValueError("only a failed check wounds, and only a check can fail")
        return self


class Encounter(Frozen):
    duty: Duty
    who: tuple[Role, ...] = Field((), max_length=9)
    seasons: tuple[ContentId, ...] = Field((), max_length=8)
    weather: tuple[ContentId, ...] = Field((), max_length=12)
    trail: ContentId | None = None
    need: Need | None = None
    """It is met only while the clan is short of that."""
    mate: Clanmate | None = None
    chain: ContentId | None = None
    """Of a later step: the encounter that its chain begins with."""
    a: Option
    b: Option
    c: Option | None = None

    @model_validator(mode="after")
    def _has_a_safe_way(self) -> Self:
        if all(option.lose.wound for option in self.options.values()):
            why = {"error": "one choice must risk no wound"}
            fault = InitErrorDetails(type="value_error", loc=("a", "lose", "wound"), input=self.a.lose.wound, ctx=why)
            raise ValidationError.from_exception_data(type(self).__name__, [fault])
        return self

    @property
    def options(self) -> dict[str, Option]:
        return {"a": self.a, "b": self.b} | ({"c": self.c} if self.c else {})

    @property
    def roles(self) -> tuple[Role, ...]:
        return self.who or USUAL_ROLES[self.duty]

    @property
    def begins_chain(self) -> bool:
        return not self.chain and any(effects.next for _, effects in self.effects())

    def effects(self) -> Iterator[tuple[str, Effects]]:
        """Each with its dotted place."""
        for key, option in self.options.items():
            yield f"{key}.win", option.win
            yield f"{key}.lose", option.lose

    def parts(self) -> dict[str, int]:
        """The words that it needs, each with its greatest length."""
        parts = ["title", "text", "hook", "news", *(["dawn"] if self.chain else [])]
        for key, option in self.options.items():
            parts += [key, f"{key}_win", *([f"{key}_lose"] if option.skill else [])]
        return {part: _LONGEST.get(part, _LONGEST_OUTCOME) for part in parts}


class HouseEncounter(Encounter):
    words: dict[ContentId, str]

    @model_validator(mode="after")
    def _has_its_words(self) -> Self:
        if faults := list(self._faults_in_words()):
            raise ValidationError.from_exception_data(type(self).__name__, faults)
        return self

    def _faults_in_words(self) -> Iterator[InitErrorDetails]:
        parts = self.parts()
        for part in parts | self.words:
            place, said = ("words", part), self.words.get(part, "")
            if part not in parts:
                yield {"type": "extra_forbidden", "loc": place, "input": said}
            elif not said.strip():
                yield {"type": "missing", "loc": place, "input": said}
            elif len(said) > parts[part]:
                yield {"type": "string_too_long", "loc": place, "input": said, "ctx": {"max_length": parts[part]}}
            elif min(said) < " " or set(_BLANK.sub("", said)) & set("{}"):
                yield {"type": "value_error", "loc": place, "input": said, "ctx": {"error": "not plain text"}}

    def said(self, part: str, name: str, gender: Gender, other: str) -> str:
        """Plain text, with `{name}`, `{other}` and `{his|her}` filled in."""
        names = {"name": name, "other": other}
        return _BLANK.sub(lambda blank: names[blank[1]] if blank[1] else blank[2 + (gender == "f")], self.words[part])


def message_key(encounter: str, part: str) -> str:
    """Of a bundled encounter's words."""
    return f"enc-{encounter}-{part}"

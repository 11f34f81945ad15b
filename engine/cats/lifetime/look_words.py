"""Finds a look's fields in a name or a description, by the words of `look_words.toml`."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

_LONGEST = 600
_WORD = re.compile(r"[^\W\d_]+|[.,;:!?()\n]")
_WHITE_ON = {"nose": "blaze", "shoulder": "chest"} | {on: on for on in ("muzzle", "chest", "paws", "tail", "ear")}
_SCAR_ON = {"nose": "muzzle", "chest": "shoulder"} | {on: on for on in ("ear", "eye", "muzzle", "cheek", "shoulder")}
_EYES_OF = {"golden": "yellow", "ginger": "copper", "russet": "copper", "chocolate": "brown", "silver": "grey"} | {
    hue: hue for hue in ("amber", "yellow", "green", "blue", "brown", "grey", "odd")
}
_COAT_OF = {"amber": "ginger", "yellow": "golden", "blue": "grey", "green": None, "odd": None}
_DARKER = {"grey": "smoke", "brown": "chocolate", "ginger": "russet", "silver": "grey"}
_PALER = {"grey": "silver", "brown": "fawn", "ginger": "golden", "golden": "cream"}
_REDS = {"ginger", "russet", "golden", "cream"}


def read_description(description: str) -> dict[str, Any]:
    return _Reader().read(_meanings(description, "word"))


def read_name(name: str) -> dict[str, Any]:
    """Scars are left to the player, whatever the name."""
    said = _Reader().read(_meanings(name, "name", "word"))
    said.pop("scars", None)
    return said


@cache
def _vocabulary(*tables: str) -> tuple[re.Pattern[str], re.Pattern[str], list[str]]:
    data = tomllib.loads(files(__package__).joinpath("look_words.toml").read_text("utf-8"))
    entries = [
        (f"{kind}:{value}", "|".join(stems.split()))
        for table in tables
        for kind, values in data[table].items()
        for value, stems in values.items()
    ]
    joints = "|".join(joint for table in tables for joint in data["joints"][table])
    return re.compile(joints), re.compile("|".join(f"({stems})" for _, stems in entries)), [key for key, _ in entries]


def _meanings(text: str, *tables: str) -> list[str]:
    joints, stems, meanings = _vocabulary(*tables)
    words = _WORD.findall(joints.sub(" ", text[:_LONGEST].lower().replace("ё", "е")))
    found = [stems.match(word) if word.isalpha() else stems.match(",") for word in words]
    return [meanings[match.lastindex - 1] if match and match.lastindex else ":" for match in found]


@dataclass
class _Reader:
    """Colours wait for the part that follows them ("green eyes"), or else go to the one before ("eyes are green")."""

    said: dict[str, Any] = field(default_factory=dict)
    coats: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    """Colours that serve for the coat if none is told: a cat with a ginger tail is ginger."""
    hues: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    """Named with no colour before them."""
    listed: list[str] = field(default_factory=list)
    """The colours that run on through a list: "white chest, paws and tail"."""
    scarred: bool = False

    def read(self, meanings: list[str]) -> dict[str, Any]:
        before, denied = "", False
        for meaning in (*meanings, "grammar:stop"):
            kind, _, value = meaning.partition(":")
            if not denied or meaning == "grammar:stop":
                self._take(kind, value, before)
            # A denial reaches the next word that means anything.
            denied = meaning == "grammar:no" or (denied and not kind)
            before = meaning
        self._mix_coats()
        return self.said

    def _take(self, kind: str, value: str, before: str) -> None:
        if kind not in ("part", "grammar"):
            self.listed = []
        match kind, value:
            case "hue", _:
                self.hues.append({"shade:dark": _DARKER, "shade:pale": _PALER}.get(before, {}).get(value, value))
            case "part", "pelt":
                if before.startswith("length:"):
                    self.said["fur"] = before.removeprefix("length:")
                self._paint("pelt")
            case "part", _:
                self._part(value)
            case "pattern", _:
                self._pattern(value)
            case "fur" | "eyes", _:
                self.said[kind] = value
            case "grammar", "scar":
                self.scarred = True
            case "grammar", "other":
                self.hues = []
            case "grammar", "stop":
                self._end_clause()

    def _part(self, part: str) -> None:
        if self.scarred and part in _SCAR_ON:
            self._add("scars", _SCAR_ON[part])
            self.scarred = False
        elif self.hues:
            # In "a grey blue-eyed tom" only the last colour is the part's.
            self.hints += [hue for hue in self.hues[:-1] if hue not in _COAT_OF]
            self.hues = self.hues[-1:]
            self._paint(part)
        else:
            self.parts.append(part)

    def _pattern(self, pattern: str) -> None:
        if pattern == "calico":
            self.said["pattern"] = "tortie"
            self.coats += ["white"]
        elif pattern == "patched":
            self.said["pattern"] = "spotted"
            if self.hues and ("white" in self.hues or self.coats == ["white"]):
                del self.said["pattern"]
                self._add("white", "patches")
        else:
            self.said["pattern"] = pattern
        self._paint("pelt")

    def _paint(self, *parts: str) -> None:
        for part in parts:
            if part == "pelt":
                self.coats += [coat for hue in self.hues if (coat := _COAT_OF.get(hue, hue))]
            elif part == "eye":
                for eyes in filter(None, map(_EYES_OF.get, reversed(self.hues))):
                    self.said.setdefault("eyes", eyes)
            elif "white" in self.hues and part in _WHITE_ON:
                self._add("white", _WHITE_ON[part])
            else:
                self.hints += self.hues
        self.listed, self.hues = [] if "pelt" in parts else self.hues, []

    def _end_clause(self) -> None:
        if self.scarred:
            self._add("scars", _SCAR_ON.get(self.parts[-1], "cheek") if self.parts else "cheek")
        if self.parts and not self.hues:
            self.hues = self.listed
        if self.hues:
            self._paint(*self.parts or ["pelt"])
        self.parts, self.scarred = [], False

    def _mix_coats(self) -> None:
        hinted = [coat for hue in self.hints if (coat := _COAT_OF.get(hue, hue))]
        coats = self.coats or hinted
        colours = [coat for coat in coats if coat != "white"]
        if self.said.get("pattern") == "tortie":
            colours = [coat for coat in colours if coat not in _REDS] or ["black"]
        elif "black" in colours and _REDS & set(colours) and "pattern" not in self.said:
            colours, self.said["pattern"] = ["black"], "tortie"
        if coats or colours:
            self.said["coat"] = colours[0] if colours else "white"
        if colours and "white" in coats and "white" not in self.said:
            self._add("white", "muzzle", "blaze", "chest", "paws")

    def _add(self, trait: str, *marks: str) -> None:
        self.said[trait] = (*self.said.get(trait, ()), *marks)

"""What a system draws. Each `Face` has an `Art`, and this one gives every character a plain emblem."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from bot.pictures.emblems import emblem
from bot.pictures.recipe import Sketch
from bot.pictures.sheet import Bar
from bot.render.payload import Payload
from bot.render.texts import Texts
from engine.rules import Rules
from engine.sheet import Appearance, Gender, Sheet
from engine.state import Today
from engine.stores import Stores

SheetT = TypeVar("SheetT", bound=Sheet)
RulesT = TypeVar("RulesT", bound=Rules[Any])


@dataclass(frozen=True)
class Map:
    sketch: Sketch
    text: Markup
    """The same facts."""


class Art(Generic[SheetT, RulesT]):
    has_map = False

    def likeness(self, uid: str, look: Appearance | None, sheet: SheetT, moons: int | None, rules: RulesT) -> Sketch:
        """A square."""
        return Sketch.of(emblem, "swords", uid)

    def look_editor(self, character: int) -> Payload | None:
        """The button that changes how that character looks."""
        return None

    def rank(self, t: Texts, sheet: SheetT, rules: RulesT, gender: Gender) -> str:
        """What stands under the name."""
        return ""

    def seniority(self, sheet: SheetT, rules: RulesT) -> int:
        """The lowest come first in a clan's book."""
        return 0

    def bars(self, t: Texts, sheet: SheetT) -> tuple[Bar, ...]:
        return ()

    def land(self, t: Texts, clan: str, stores: Stores, today: Today, rules: RulesT) -> Map:
        """Of a system that `has_map`."""
        raise NotImplementedError

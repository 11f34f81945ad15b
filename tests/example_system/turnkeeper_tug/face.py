"""Tug of war on the screen."""

from collections.abc import Mapping
from typing import Any, ClassVar

from markupsafe import Markup

from bot.render.face import Face, Key, SceneFace, Sight
from bot.render.texts import Texts
from engine.state import Event
from engine.system import Opening
from turnkeeper_tug.bout import HEAVE, STEADY, Bout, Pulled, Rope
from turnkeeper_tug.sheet import Puller, TugRules


class BoutFace(SceneFace[Rope]):
    def title(self, sight: Sight[Rope]) -> Markup:
        return sight.t("tug-lobby-title")

    def board(self, sight: Sight[Rope]) -> Markup:
        return sight.t("tug-board", names=", ".join(sight.names[seat.id] for seat in sight.state.standing))

    def tell(self, sight: Sight[Rope], event: Event) -> Markup | None:
        return sight.t("tug-pulled", force=event.force, **sight.who(event.seat)) if isinstance(event, Pulled) else None

    def keys(self, sight: Sight[Rope]) -> list[list[Key]]:
        return [[Key(sight.t.plain("tug-heave"), HEAVE), Key(sight.t.plain("tug-steady"), STEADY)]]


class TugFace(Face[Puller, TugRules]):
    noun = "puller"
    fight_command = "tug"
    commands = ("tug", "rope")
    scenes: ClassVar[Mapping[str, SceneFace[Any]]] = {Bout.name: BoutFace()}

    def sheet(self, t: Texts, sheet: Puller, rules: TugRules) -> Markup:
        return t("tug-might", might=sheet.might)

    def condition(self, t: Texts, sheet: Puller) -> str:
        return t.plain("tug-fresh")

    def summary(self, t: Texts, sheet: Puller, rules: TugRules) -> str:
        return t.plain("tug-might", might=sheet.might)

    def recovery(self, t: Texts, before: Puller, after: Puller) -> Markup | None:
        return None

    def opening_label(self, t: Texts, opening: Opening, rules: TugRules) -> str:
        return t.plain("tug-name")

    def opening_stakes(self, t: Texts, opening: Opening, rules: TugRules) -> Markup:
        return t("tug-lobby-about")


FACE = TugFace()

"""The dragons on shared screens."""

from collections.abc import Mapping
from typing import Any, ClassVar

from markupsafe import Markup

from bot.games.dragons.views.duel import DuelFace, stakes_text
from bot.pictures.emblems import emblem
from bot.pictures.recipe import Sketch
from bot.pictures.sheet import Bar
from bot.render.art import Art
from bot.render.face import Face, SceneFace, content_name
from bot.render.figures import bar
from bot.render.screen import lines, paragraphs
from bot.render.texts import Texts
from engine.dragons.duel import Duel
from engine.dragons.rules import DragonRules
from engine.dragons.sheet import Dragon
from engine.prompt import word
from engine.sheet import Appearance, Gender
from engine.system import Opening

_COLOURS = {"red": "#9e3b36", "blue": "#2f5d8a", "wyvern": "#66727f", "drake": "#35705a"}
"""Of the breeds that are named for one."""


class _DragonArt(Art[Dragon, DragonRules]):
    def likeness(
        self, uid: str, look: Appearance | None, sheet: Dragon, moons: int | None, rules: DragonRules
    ) -> Sketch:
        return Sketch.of(emblem, "dragon", uid, _COLOURS.get(sheet.breed))

    def rank(self, t: Texts, sheet: Dragon, rules: DragonRules, gender: Gender) -> str:
        return _breed(t, sheet, rules)

    def bars(self, t: Texts, sheet: Dragon) -> tuple[Bar, ...]:
        return (Bar(t.plain("stat-dragons-full_health"), sheet.health, sheet.full_health),)


def _breed(t: Texts, sheet: Dragon, rules: DragonRules) -> str:
    return content_name(t, "dragons-opponent", sheet.breed, rules.content.breeds.get(sheet.breed))


class DragonsFace(Face[Dragon, DragonRules]):
    noun = "dragon"
    fight_command = "duel"
    art = _DragonArt()
    commands = ("duel",)
    scenes: ClassVar[Mapping[str, SceneFace[Any]]] = {Duel.name: DuelFace()}

    def sheet(self, t: Texts, sheet: Dragon, rules: DragonRules) -> Markup:
        breed = _breed(t, sheet, rules)
        attacks = (
            t(f"dragons-sheet-{weapon}", hit=str(attack.hit), damage=str(attack.damage))
            for weapon, attack in sheet.attacks.items()
        )
        return paragraphs(
            lines(t("dragons-sheet-breed", breed=breed) if breed else None, self.condition(t, sheet)),
            lines(*attacks, t("dragons-sheet-body", dodge=str(sheet.dodge), armour=sheet.armour, speed=sheet.speed)),
            t("dragons-sheet-flight", lands=sheet.lands_at, falls=sheet.falls_at)
            if sheet.flies
            else t("dragons-sheet-flightless"),
        )

    def condition(self, t: Texts, sheet: Dragon) -> str:
        return f"❤️ {bar(sheet.health, sheet.full_health)} {sheet.health}/{sheet.full_health}"

    def summary(self, t: Texts, sheet: Dragon, rules: DragonRules) -> str:
        body = t.plain(
            "dragons-summary", health=sheet.full_health, armour=sheet.armour, speed=sheet.speed, dodge=str(sheet.dodge)
        )
        attacks = (
            t.plain(f"dragons-summary-{weapon}", hit=str(attack.hit), damage=str(attack.damage))
            for weapon, attack in sheet.attacks.items()
        )
        return ", ".join([body, *attacks])

    def recovery(self, t: Texts, before: Dragon, after: Dragon) -> Markup | None:
        if after.health <= before.health:
            return None
        key = "dragons-night-mending" if after.hurt else "dragons-night-whole"
        return t(key, points=after.health - before.health, health=after.health, full=after.full_health)

    def opening_label(self, t: Texts, opening: Opening, rules: DragonRules) -> str:
        return t.plain(f"dragons-stakes-{opening.terms['stakes']}")

    def opening_stakes(self, t: Texts, opening: Opening, rules: DragonRules) -> Markup:
        return stakes_text(t, word(opening.terms, "stakes"))


FACE = DragonsFace()

"""Fighters on shared screens."""

from collections.abc import Mapping
from typing import Any, ClassVar

from markupsafe import Markup

from bot.games.cliche.views.monsters import MonstersFace
from bot.games.cliche.views.terms import (
    ICONS,
    dice_left,
    encounter_name,
    enemy_numbers,
    item_effect,
    item_name,
    pool_sum,
)
from bot.games.cliche.views.versus import VersusFace
from bot.pictures.sheet import Bar
from bot.render.art import Art
from bot.render.face import Face, SceneFace
from bot.render.screen import lines, paragraphs
from bot.render.texts import Texts
from engine.cliche.enemy import packs_of, summed
from engine.cliche.monsters import Monsters, encounter_for
from engine.cliche.pool import pool_of
from engine.cliche.rules import ClicheRules
from engine.cliche.sheet import ATTRIBUTES, CLICHES, Fighter
from engine.cliche.versus import Versus
from engine.prompt import word
from engine.system import Opening

EASIEST, HARDEST = 6, 9
"""An enemy's lowest number for one fighter, at which it is called easy and deadly."""


class _FighterArt(Art[Fighter, ClicheRules]):
    def bars(self, t: Texts, sheet: Fighter) -> tuple[Bar, ...]:
        """The best clichés first, as a picture has room for three."""
        tracks = sorted(((each, sheet.track(each)) for each in sheet.trained), key=lambda pair: -pair[1].full)
        return tuple(Bar(t.plain("cliche-name-of", cliche=each), track.current, track.full) for each, track in tracks)


class ClicheFace(Face[Fighter, ClicheRules]):
    noun = "fighter"
    fight_command = "battle"
    art = _FighterArt()
    commands = ("battle", "rest")
    scenes: ClassVar[Mapping[str, SceneFace[Any]]] = {Monsters.name: MonstersFace(), Versus.name: VersusFace()}

    def sheet(self, t: Texts, sheet: Fighter, rules: ClicheRules) -> Markup:
        cliches = (
            t(
                "cliche-sheet-cliche",
                icon=ICONS[cliche],
                cliche=cliche,
                left=dice_left(sheet, cliche),
                pool=pool_sum(pool_of(sheet, cliche)) if sheet.track(cliche).current else "—",
            )
            for cliche in sheet.trained
        )
        nights = max(1, rules.luck_nights - sheet.luckless_nights) if sheet.luck.lost else 0
        bonuses = (f"{'✨' if b.status else '🎒'} {item_name(t, b)}: {item_effect(b)}" for b in sheet.bonuses)
        return paragraphs(
            t("cliche-sheet-captive") if sheet.captive and not sheet.dead else None,
            t("cliche-sheet-out") if sheet.out and not sheet.dead else None,
            lines(*cliches, t("cliche-sheet-legend")),
            lines(
                _attributes(t, sheet),
                t("cliche-sheet-luck", left=sheet.luck.current, full=sheet.luck.full, nights=nights),
            ),
            lines(
                *bonuses,
                *(f"💊 {item_name(t, each)} ×{each.doses}: {item_effect(each)}" for each in sheet.medicines),
                t("cliche-sheet-watching") if sheet.watching is not None else None,
            ),
        )

    def condition(self, t: Texts, sheet: Fighter) -> str:
        cliches = "  ".join(f"{ICONS[cliche]} {dice_left(sheet, cliche)}" for cliche in sheet.trained)
        return f"{cliches}  🍀{sheet.luck.current}" + (" ⛓" if sheet.captive else "")

    def summary(self, t: Texts, sheet: Fighter, rules: ClicheRules) -> str:
        sizes = {cliche: pool_of(sheet, cliche).size for cliche in sheet.trained}
        best_first = sorted(sizes, key=lambda cliche: -sizes[cliche])
        return ", ".join(f"{t.plain('cliche-name-of', cliche=cliche)} {sizes[cliche]}🎲" for cliche in best_first)

    def recovery(self, t: Texts, before: Fighter, after: Fighter) -> Markup | None:
        dice = before.wounds - after.wounds
        told = [
            t("cliche-night-dice", dice=dice, condition=self.condition(t, after)) if dice > 0 else None,
            t("cliche-night-luck") if after.luck.current > before.luck.current else None,
            t("cliche-night-fit") if before.out and not after.out else None,
        ]
        return Markup(" ").join(filter(None, told)) or None

    def opening_label(self, t: Texts, opening: Opening, rules: ClicheRules) -> str:
        if opening.kind == Versus.name:
            return t.plain(f"cliche-stakes-{opening.terms['stakes']}")
        return encounter_name(t, word(opening.terms, "encounter"), encounter_for(opening.terms, rules))

    def opening_stakes(self, t: Texts, opening: Opening, rules: ClicheRules) -> Markup:
        if opening.kind == Versus.name:
            return t(f"cliche-stakes-{opening.terms['stakes']}-about", death=int(rules.death))
        encounter = encounter_for(opening.terms, rules)
        numbers = summed(pack for pack, _ in packs_of(encounter, 1))
        return t(
            "cliche-encounter-about",
            numbers=enemy_numbers(t, numbers),
            scale="whole" if not encounter.per_fighter else "mixed" if len(encounter.packs) > 1 else "each",
            level=max(EASIEST, min(HARDEST, *numbers)) - EASIEST if encounter.level is None else encounter.level,
            risk="none" if encounter.practice else "death" if rules.death else "wounds",
        )

    def item_label(self, t: Texts, item: str, rules: ClicheRules) -> str:
        return t.plain("cliche-name-of", cliche=item) if item in CLICHES else t.plain(f"cliche-attribute-{item}")

    def item_hint(self, t: Texts, item: str, rules: ClicheRules) -> str:
        return t.plain(f"cliche-about-{item}")


def _attributes(t: Texts, sheet: Fighter) -> str:
    return " · ".join(f"{t.plain(f'cliche-attribute-{name}')} {getattr(sheet, name)}" for name in ATTRIBUTES)


FACE = ClicheFace()

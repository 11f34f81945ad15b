"""What the panels of both kinds of battle have in common."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import Any

from markupsafe import Markup

from bot.games.cliche.views.terms import cliche_label, dice_left
from bot.render.face import Key, Sight, flowed_keys
from bot.render.figures import percent
from bot.render.screen import in_rows, lines
from bot.render.texts import Texts
from engine.cliche.orders import COVER, FIGHT_ON, HOLD_BACK
from engine.cliche.pool import Pool
from engine.cliche.round import Combatant, Harm, would_fall


def own_dice(t: Texts, fighter: Combatant) -> Markup:
    sheet = fighter.sheet
    cliches = " · ".join(f"{cliche_label(t, cliche)} {dice_left(sheet, cliche)}" for cliche in sheet.trained)
    return t("cliche-you-have", cliches=cliches, luck=sheet.luck.current)


def own_dangers(t: Texts, fighter: Combatant, deadly: bool) -> Markup:
    return lines(
        t("cliche-you-last-die") if fighter.dice_left == 1 else None,
        t("cliche-you-no-luck") if deadly and not fighter.sheet.luck.current else None,
    )


def pool_total(pool: Pool) -> str:
    """With the die that a change of group has taken from it."""
    return f"{pool.size}🎲" + (" (−1)" if pool.changed_group else "")


def move_label(action: str, pool: Pool, chance: Fraction | None) -> str:
    """Such as `→② Heavy 6🎲 (−1) · 35% 🩸×2`: any longer, and a phone would cut it."""
    odds = "" if chance is None else f" · {percent(chance)}"
    return f"{action} {pool_total(pool)}{odds}" + (f" 🩸×{pool.off_style}" if pool.off_style > 1 else "")


def cliche_keys(t: Texts, fighter: Combatant) -> list[list[Key]]:
    # Two to a row at most, which leaves room for a tick.
    keys = [Key(cliche_label(t, cliche), FIGHT_ON | {"cliche": cliche}) for cliche in fighter.sheet.trained]
    return in_rows(keys, 2)


def cover_keys(t: Texts, fighter: Combatant, harms: Sequence[Harm], cover: str, hold_back: str) -> list[list[Key]]:
    label = t.plain("cliche-costs-damage", action=cover, damage=sum(harm.total for harm in harms))
    return flowed_keys(
        [Key(label, COVER, "danger" if would_fall(fighter, *harms) else None), Key(hold_back, HOLD_BACK)]
    )


def cover_cost(sight: Sight[Any], fighter: Combatant, harms: Sequence[Harm]) -> Markup:
    """For the card, whose one key serves all who could step in."""
    damage, falls = sum(harm.total for harm in harms), int(would_fall(fighter, *harms))
    return sight.t("cliche-cover-cost", damage=damage, falls=falls, **sight.who(fighter.id))


def at_most(chance: Fraction) -> int:
    """A bound, in per cent."""
    return ceil(100 * chance)


def cover_echo(t: Texts, fighter: Combatant, harms: Sequence[Harm]) -> str:
    damage = sum(harm.total for harm in harms)
    return t.plain("cliche-echo-cover", damage=damage, falls=int(would_fall(fighter, *harms)))

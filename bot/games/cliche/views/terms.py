"""Clichés, pools and enemies, as every screen of this system writes them."""

from fractions import Fraction

from markupsafe import Markup

from bot.render.face import content_name
from bot.render.figures import percent
from bot.render.screen import bold
from bot.render.texts import Texts
from engine.cliche.content import Encounter, Numbers
from engine.cliche.pool import Pool
from engine.cliche.sheet import STYLES, Bonus, Cliche, Fighter, Medicine, Style

ICONS: dict[Cliche, str] = {"light": "🗡", "medium": "⚔️", "heavy": "🔨", "ranged": "🏹"}
_GROUP_MARKS = "①②③④⑤⑥⑦⑧"
_QUARTERS = {0.25: "¼", 0.5: "½", 0.75: "¾", 1.25: "1¼", 1.5: "1½", 1.75: "1¾"}


def cliche_label(t: Texts, cliche: Cliche) -> str:
    return f"{ICONS[cliche]} {t.plain('cliche-short', cliche=cliche)}"


def group_mark(group: int) -> str:
    return _GROUP_MARKS[group - 1]


def multiplier(value: float) -> str:
    return _QUARTERS.get(value, f"{value:g}")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def dice_left(sheet: Fighter, cliche: Cliche) -> str:
    track = sheet.track(cliche)
    return f"{track.current}/{track.full}"


def pool_sum(pool: Pool) -> str:
    """Such as `(4×2+3+1)÷2 = 6🎲`: cliché, attribute, luck, bonuses, a change of group, then any division."""
    extras = (pool.attributes, pool.luck, pool.bonuses, -pool.changed_group)
    terms = f"{pool.dice}{'×2' if pool.doubled else ''}" + "".join(signed(extra) for extra in extras if extra)
    if pool.off_style > 1:
        terms = f"({terms})÷{pool.off_style}"
    elif pool.point_blank != 1:
        terms = f"({terms})×{multiplier(pool.point_blank)}"
    return f"{pool.size}🎲" if terms == str(pool.size) else f"{terms} = {pool.size}🎲"


def offer(label: str, pool: Pool, chance: Fraction) -> str:
    """A button: what it does, the pool it gives and the chance of winning the round."""
    return f"{label} · {pool.size}🎲 · {percent(chance)}"


def enemy_numbers(t: Texts, numbers: Numbers, in_use: Style | None = None) -> Markup:
    written = (f"{t.plain('cliche-letter', cliche=style)}({dice})" for style, dice in zip(STYLES, numbers, strict=True))
    return Markup("/").join(
        bold(text) if style == in_use else text for style, text in zip(STYLES, written, strict=True)
    )


def encounter_name(t: Texts, encounter_id: str, encounter: Encounter) -> str:
    name = content_name(t, "cliche-encounter", encounter_id, encounter) if encounter_id else t.plain("cliche-enemy")
    return f"{encounter.icon} {name}"


def item_name(t: Texts, item: Bonus | Medicine) -> str:
    family = "cliche-bonus" if isinstance(item, Bonus) else "cliche-medicine"
    return content_name(t, family, item.id or "unnamed", item)


def item_effect(item: Bonus | Medicine) -> str:
    return f"{signed(item.dice)}🎲" + (f" {ICONS[item.cliche]}" if item.cliche else "")

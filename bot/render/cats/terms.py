"""The cats' words and sums, as every cat screen shows them."""

from bot.render.face import content_name
from bot.render.texts import Texts
from engine.cats.check import Check
from engine.cats.content import CatContent
from engine.cats.sheet import ABILITIES, Cat, Pool

LONGEST_PIPS = 8


def pips(pool: Pool) -> str:
    """In hand, spent, lost."""
    counts = {"●": pool.in_hand, "○": pool.spent, "✕": pool.lost}
    if pool.score > LONGEST_PIPS:
        return " ".join(f"{count}{pip}" for pip, count in counts.items() if count)
    return "".join(pip * count for pip, count in counts.items())


def stamina(t: Texts, cat: Cat) -> str:
    return t.plain("cats-stamina", **{ability: pips(cat.pool(ability)) for ability in ABILITIES})


def knack_name(t: Texts, knack: str, content: CatContent) -> str:
    return content_name(t, "cats-knack", knack, content.knacks.get(knack))


def prey_name(t: Texts, prey: str, content: CatContent) -> str:
    return content_name(t, "cats-prey", prey, content.prey.get(prey))


def check_sum(t: Texts, check: Check, content: CatContent) -> str:
    """Such as `Listen 4+2, +1 stamina = 7`."""
    base = f"{check.score}+{check.level}" if check.level else str(check.score)
    name = t.plain(f"cats-skill-{check.skill}" if check.skill else f"cats-ability-{check.ability}")
    terms = [f"{name} {base}"]
    if check.bid:
        terms.append(t.plain("cats-sum-bid", bid=check.bid))
    terms += [f"+{bonus} {knack_name(t, knack, content)}" for knack, bonus in check.knacks.items()]
    return ", ".join(terms) + ("" if check.total == check.score else f" = {check.total}")


def price(t: Texts, check: Check) -> str:
    """Such as `−2 Spirit`; empty if it is free."""
    return ", ".join(t.plain("cats-price", points=points, ability=pool) for pool, points in check.cost.items())

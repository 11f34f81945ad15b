"""What the cats' panels share: a short list of bids, and labels that fit a phone."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from bot.games.cats.views.terms import knack_name, points_by_pool, price
from bot.render.face import Key
from bot.render.screen import PHONE_ROW, width
from bot.render.texts import Texts
from engine.cats.check import Check
from engine.cats.content import CatContent
from engine.cats.sheet import ABILITIES, Cat

WIDEST_LABEL = PHONE_ROW - 2


def few_bids(
    checks: Sequence[Check], results: Sequence[int | Fraction], most: int, suggested: Check | None
) -> list[Check]:
    """In their order: the suggested one, the cheapest, the best, then a way to each result before any second way."""
    seen: Counter[int | Fraction] = Counter()
    ranks: dict[int, tuple[bool, int, bool, bool]] = {}
    best = max(results, default=0)
    for place in sorted(range(len(checks)), key=lambda place: (checks[place].price, -results[place])):
        ranks[place] = (checks[place] != suggested, seen[results[place]], bool(ranks), results[place] != best)
        seen[results[place]] += 1
    return [checks[place] for place in sorted(sorted(ranks, key=ranks.__getitem__)[:most])]


def fitted(*labels: str, room: int = WIDEST_LABEL) -> str:
    """The first that fits. Failing that the last loses its middle, as its end may be what tells two names apart."""
    label = next((label for label in labels if width(label) <= room), labels[-1])
    while width(label) > room:
        middle = len(label) // 2
        label = f"{label[: middle - 1]}…{label[middle + 1 :]}"
    return label


def offer(t: Texts, cat: Cat, content: CatContent, check: Check, key: Key, result: str = "") -> Key:
    """Adds the cost and the result to a key that names its total.

    Short of room it drops the knacks' names, then its icon, then the pools' names, and last the result.
    """
    last = check.takes_last_point(cat)
    mark, cost, points = "⚠️ " * last, _cost(t, check), f"−{check.price} ●" if check.price else ""
    action, plain = mark + key.label, mark + re.sub(r"^\W+ (?=\D)", "", key.label)
    label = fitted(
        _joined(action, _knacks(t, check, content), cost, result),
        _joined(action, cost, result),
        _joined(plain, cost, result),
        _joined(plain, points, result),
        _joined(plain, points),
    )
    return replace(key, label=label, style="danger" if last else None)


def echoed(
    t: Texts, cat: Cat, content: CatContent, check: Check, action: str, result: str, training: bool = False
) -> str:
    """What matters most comes first, as a toast may be cut."""
    last = check.takes_last_point(cat)
    warning = t.plain("cats-echo-last", hurt=int(cat.hurt), training=int(training)) if last else ""
    return _joined(action, _cost(t, check), warning, result, _knacks(t, check, content))


def in_hand(t: Texts, cat: Cat) -> Markup:
    points = {ability: count for ability in ABILITIES if (count := cat.pool(ability).in_hand)}
    return t("cats-panel-have", points=points_by_pool(t, points)) if points else t("cats-panel-have-none")


def last_point_warning(t: Texts, hurt: bool, rows: Sequence[Sequence[Key]], training: bool = False) -> Markup | None:
    risky = any(key.style == "danger" for row in rows for key in row)
    return t("cats-panel-last", hurt=int(hurt), training=int(training)) if risky else None


def _knacks(t: Texts, check: Check, content: CatContent) -> str:
    return ", ".join(knack_name(t, knack, content) for knack in check.knacks)


def _cost(t: Texts, check: Check) -> str:
    return price(t, check) or t.plain("cats-free")


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))

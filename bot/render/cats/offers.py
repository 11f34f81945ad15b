"""What the cats' panels share: a short list of bids, and labels that fit a phone."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from bot.render.cats.terms import knack_name, points_by_pool, price
from bot.render.face import Key
from bot.render.screen import PHONE_ROW, width
from bot.render.texts import Texts
from engine.cats.check import Check
from engine.cats.content import CatContent
from engine.cats.sheet import ABILITIES, Cat
from engine.prompt import Choice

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


def offer(
    t: Texts, deed: str, check: Check, cat: Cat, choice: Choice, result: str = "", then: Choice | None = None
) -> Key:
    """`deed` names the total. Short of room, the cost is given as one number."""
    last = check.takes_last_point(cat)
    deed = f"⚠️ {deed}" if last else deed
    full, short = _cost(t, check), f"−{check.price} ●" if check.price else "0 ●"
    labels = (_joined(deed, full, result), _joined(deed, short, result), _joined(deed, short))
    return Key(fitted(*labels), choice, "danger" if last else None, then)


def echoed(t: Texts, deed: str, check: Check, cat: Cat, content: CatContent, result: str = "") -> str:
    """What matters most comes first, as a toast may be cut."""
    warning = t.plain("cats-echo-last", hurt=int(cat.hurt)) if check.takes_last_point(cat) else ""
    knacks = ", ".join(knack_name(t, knack, content) for knack in check.knacks)
    return _joined(deed, _cost(t, check), warning, result, knacks)


def in_hand(t: Texts, cat: Cat) -> Markup:
    points = {ability: count for ability in ABILITIES if (count := cat.pool(ability).in_hand)}
    return t("cats-panel-have", points=points_by_pool(t, points)) if points else t("cats-panel-have-none")


def last_point_warning(t: Texts, hurt: bool, rows: Sequence[Sequence[Key]]) -> Markup | None:
    risky = any(key.style == "danger" for row in rows for key in row)
    return t("cats-panel-last", hurt=int(hurt)) if risky else None


def _cost(t: Texts, check: Check) -> str:
    return price(t, check) or t.plain("cats-free")


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))

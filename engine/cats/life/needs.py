"""Prey, herbs, borders and health: what the clan has, and what it is short of."""

from engine.cats.life.clan import Clan
from engine.cats.life.encounter import Need
from engine.cats.pile import FULL_PILE, Pile
from engine.cats.rules import CatRules
from engine.refusal import Refusal

FAINT = 5
"""A border that has faded this far lets strangers in."""
SPARE_HERBS = 2
_PORTIONS_A_CAT = {"leafbare": 1.75}
_USUAL_PORTIONS = 1.27
_FOR_THE_REST = 0.2
"""Portions for the cats whom nobody plays."""
_SHARE_IN_CAMP = 0.25
"""Of a hunter's appetite, so that a clan is no hungrier for having players who cannot hunt."""
_HERBS_A_GATHERING = {"greenleaf": 3, "leafbare": 1}
_USUAL_HERBS = 2


def founded(pile: Pile) -> Pile:
    return pile if pile.life.days else pile.but(life=pile.life.founded())


def appetite(hunters: int, others: int, season: str) -> int:
    """Of the active cats. With no hunter among them, the rest of the clan feeds them."""
    wanted = (hunters + others * _SHARE_IN_CAMP) * _PORTIONS_A_CAT.get(season, _USUAL_PORTIONS)
    return min(FULL_PILE, round(wanted + _FOR_THE_REST)) if hunters else 0


def portions(pile: Pile) -> int:
    return sum(max(0, piece.size) for piece in pile.pieces)


def herbs_gathered(season: str) -> int:
    return _HERBS_A_GATHERING.get(season, _USUAL_HERBS)


def faint_borders(clan: Clan, rules: CatRules) -> tuple[str, ...]:
    return tuple(trail for trail in rules.content.trails if clan.faded.get(trail, 0) >= FAINT)


def border_to_walk(clan: Clan, rules: CatRules) -> str:
    """Where the leader has sent the patrols, or else the faintest."""
    trails = rules.content.trails
    return clan.patrol if clan.patrol in trails else max(trails, key=lambda trail: clan.faded.get(trail, 0))


def shortages(pile: Pile, rules: CatRules) -> set[Need]:
    clan = pile.life
    short: dict[Need, bool] = {
        "prey": clan.fed is False and portions(pile) < clan.appetite,
        "herbs": clan.herbs < clan.patients + SPARE_HERBS,
        "borders": bool(faint_borders(clan, rules)),
        "health": clan.patients > 0,
    }
    return {need for need, is_short in short.items() if is_short}


def ensure_herbs(pile: Pile, rules: CatRules) -> None:
    """The text's "access to herbs", before any treatment."""
    if not rules.herbs:
        raise Refusal("cats-refused-no-herbs")
    if rules.life and not pile.life.herbs:
        raise Refusal("cats-refused-out-of-herbs", then="day")


def after_treatment(pile: Pile, rules: CatRules) -> Pile:
    """A herb is used whether or not it helped."""
    return pile.but(life=pile.life.with_herbs(-1)) if rules.life else pile

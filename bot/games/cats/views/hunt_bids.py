"""The bids on a hunter's panel."""

from fractions import Fraction
from itertools import groupby

from bot.games.cats.views.offers import few_bids, offer
from bot.render.face import Key, PanelView, flowed_keys
from bot.render.figures import percent
from bot.render.texts import Texts
from engine.cats.check import Check
from engine.cats.hunt.prompts import chosen_tries, chosen_try, try_choice
from engine.cats.hunt.state import HuntState

_MOST_BIDS = 7


def bid_rows(view: PanelView[HuntState]) -> list[list[Key]]:
    state, t = view.sight.state, view.sight.t
    suggested = chosen_try(state, view.suggested) if "skill" in view.suggested else None
    offered = chosen_tries(state, view.prompt.options)
    # Two senses may draw on one pool, and then the keener makes the other pointless.
    keenest: dict[frozenset[tuple[str, int]], Fraction] = {}
    rated = list(zip(offered, state.chances(offered), strict=True))
    for check, chance in rated:
        cost = frozenset(check.cost.items())
        keenest[cost] = max(chance, keenest.get(cost, chance))
    checks = [
        check for check, chance in rated if check == suggested or chance == keenest[frozenset(check.cost.items())]
    ]

    def key(check: Check) -> Key:
        bare = Key(try_deed(t, check), try_choice(check))
        return offer(t, state.cat, state.rules.content, check, bare, percent(state.chance(check)))

    by_skill = groupby(few_bids(checks, state.chances(checks), _MOST_BIDS, suggested), key=lambda check: check.skill)
    return [row for _, bids in by_skill for row in flowed_keys([key(check) for check in bids])]


def try_deed(t: Texts, check: Check) -> str:
    return f"{t.plain(f'cats-hunt-by-{check.skill}')} {check.total}"

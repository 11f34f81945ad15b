"""The answers that both kinds of battle share, and the standing orders that give them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from engine.cliche.round import Combatant
from engine.cliche.sheet import CLICHES, Cliche
from engine.prompt import Choice, Prompt
from engine.refusal import Refusal
from engine.rules import Setting

FIGHT_ON: Choice = {"act": "fight"}
RETREAT: Choice = {"act": "retreat"}
COVER: Choice = {"act": "cover"}
HOLD_BACK: Choice = {"act": "hold_back"}

PACE = Setting("pace", ("ask", "winning", "always", "best"))
"""With "best", the order gives the suggested answer."""
COVERING = Setting("cover", ("never", "saving", "always", "ask"))
STANCES: dict[str, Choice] = {
    "bold": {PACE.name: "best", COVERING.name: "saving"},
    "careful": {PACE.name: "winning", COVERING.name: "never"},
    "ask": {PACE.name: "ask", COVERING.name: "ask"},
}


def chosen_cliche(fighter: Combatant, choice: Choice) -> Cliche:
    return next((cliche for cliche in CLICHES if cliche == choice.get("cliche")), fighter.cliche)


def cliche_parts(fighters: Iterable[Combatant]) -> list[Choice]:
    """The keyboard is shared, so each form holds every cliché that anyone has, and explains a wrong one."""
    known = {cliche for fighter in fighters for cliche in fighter.sheet.trained}
    return [FIGHT_ON | {"cliche": cliche} for cliche in CLICHES if cliche in known]


def ensure_trained(fighter: Combatant, choice: Choice) -> None:
    if (cliche := chosen_cliche(fighter, choice)) not in fighter.sheet.trained:
        raise Refusal("cliche-refused-untrained", cliche=cliche)


def cover_prompt(seat: int) -> Prompt:
    return Prompt(seat, "cover", HOLD_BACK, (COVER, HOLD_BACK))


def coverer(candidates: Sequence[Combatant], choices: dict[int, Choice]) -> Combatant | None:
    """Of those who step in, the one with the most dice left; of equals, the first to have joined."""
    willing = [fighter for fighter in candidates if choices.get(fighter.id) == COVER]
    return max(willing, key=lambda fighter: fighter.dice_left, default=None)


def ordered_pace(orders: Choice, fighter: Combatant, chance: Fraction | None) -> Choice | None:
    pace = orders.get(PACE.name, PACE.values[0])
    on_last_die = fighter.dice_left == 1 and fighter.sheet.track(fighter.cliche).lost > 0
    winning = chance is not None and chance >= Fraction(1, 2) and not on_last_die
    return FIGHT_ON if pace == "always" or (pace == "winning" and winning) else None


def ordered_cover(orders: Choice, ally_falls: bool, self_falls: bool) -> Choice | None:
    """An order never gives up its own fighter: it asks instead."""
    order = orders.get(COVERING.name, COVERING.values[0])
    if order == "never" or (order == "saving" and not ally_falls):
        return HOLD_BACK
    return None if order == "ask" or self_falls else COVER

"""/roll: free dice, outside any scene."""

from bot.features.roll.views import formula_text, roll_text
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.payload import Payload
from bot.render.screen import Screen, in_rows
from engine.refusal import Refusal
from engine.roll.notation import MOST_DICE, parse

routes = Routes()

OFFERED = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6", "4d6", "5d6", "6d6")
_BUTTON_BYTES = 56


class _Roll(Payload, route="roll"):
    formula: str


@routes.command("roll")
async def roll(visit: Visit, words: str) -> None:
    if words:
        return await _throw(visit, words)
    t = visit.t
    buttons = (_Roll(dice).button(dice.replace("d", t.plain("roll-letter"))) for dice in OFFERED)
    return await visit.show(Screen(t("roll-menu", dice=MOST_DICE), [*in_rows(buttons, 4), [visit.back()]]))


@routes.press(_Roll)
async def press(visit: Visit, target: _Roll) -> None:
    await _throw(visit, target.formula)


async def _throw(visit: Visit, typed: str) -> None:
    """Always a new message, so that a bad roll cannot be rolled away."""
    t = visit.t
    try:
        formula = parse(typed)
    except Refusal as refusal:
        raise Refusal(refusal.key, "roll", **refusal.details) from None
    again = formula_text(t, formula)
    keyboard = [[_Roll(again).button(t.plain("roll-again"))]] if len(again.encode()) <= _BUTTON_BYTES else []
    rolls = [formula.roll(visit.work.dice) for _ in range(formula.times)]
    await visit.say(Screen(roll_text(t, visit.player.name, formula, *rolls), keyboard))

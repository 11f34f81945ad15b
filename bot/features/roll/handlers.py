"""/roll: free dice, outside any scene."""

from bot.campaign.character import characters_of, in_use
from bot.features.roll import actions
from bot.features.roll.views import formula_text, roll_text
from bot.handlers.routes import Routes
from bot.handlers.visit import Visit
from bot.render.payload import Payload, RowId
from bot.render.screen import Screen, in_rows, visible
from engine.refusal import Refusal
from engine.roll.notation import MOST_DICE, parse

routes = Routes()

OFFERED = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6", "4d6", "5d6", "6d6")
_BUTTON_BYTES = 56


class _Roll(Payload, route="roll"):
    formula: str


class _TryAgain(Payload, route="reroll"):
    first: RowId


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


@routes.press(_TryAgain)
async def _try_again(visit: Visit, target: _TryAgain) -> None:
    typed, attempt = await actions.repeated(visit, visit.place.chat_id, target.first)
    await _throw(visit, typed, target.first, attempt)


async def _throw(visit: Visit, typed: str, first: int | None = None, attempt: int = 1) -> None:
    """Always a new message, so that a bad roll cannot be rolled away."""
    t = visit.t
    try:
        formula = parse(typed)
    except Refusal as refusal:
        raise Refusal(refusal.key, "roll", **refusal.details) from None
    rolls = [formula.roll(visit.work.dice) for _ in range(formula.times)]
    text = roll_text(t, await _roller(visit), formula, *rolls, attempt=attempt)
    first, bare = await actions.keep(visit, visit.place.chat_id, typed, visible(text), first), formula_text(t, formula)
    again = _TryAgain(first) if formula.label or len(bare.encode()) > _BUTTON_BYTES else _Roll(bare)
    await visit.say(Screen(text, [[again.button(t.plain("roll-again"))]]))


async def _roller(visit: Visit) -> str:
    """The character in use, unless the player has some in several games."""
    own = [each for each in await characters_of(visit.player, visit.table) if each.counted]
    character = in_use(own, visit.player, visit.table) if len({each.system for each in own}) == 1 else None
    return character.row.name if character else visit.player.name

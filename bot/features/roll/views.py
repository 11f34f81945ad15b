"""A free roll, with every die shown."""

from collections.abc import Iterable

from markupsafe import Markup

from bot.campaign.names import shown
from bot.render.screen import lines
from bot.render.texts import Texts
from engine.roll.formula import MOST_EXPLOSIONS, Formula, Handful, Roll, Thrown, Token


def formula_text(t: Texts, formula: Formula) -> str:
    """Without its label, in a form that parses again."""
    times = f"{formula.times}#" if formula.times > 1 else ""
    return times + "".join(str(token) for token in formula.written).replace("d", t.plain("roll-letter"))


def roll_text(t: Texts, name: str, formula: Formula, roll: Roll, *more: Roll, attempt: int = 1) -> Markup:
    head = t("roll-head", name=shown(name), formula=formula_text(t, formula))
    label = Markup("<i>{}</i>").format(formula.label) if formula.label else None
    explodes = any(thrown.handful.explodes for thrown in roll.thrown)
    rule = t("roll-explodes", most=MOST_EXPLOSIONS) if explodes else None
    again = t("roll-attempt", number=attempt) if attempt > 1 else None
    return lines(head, label, again, *(_result(formula, each) for each in (roll, *more)), rule)


def _result(formula: Formula, roll: Roll) -> Markup:
    total = Markup("<b>{}</b>").format(str(roll.total).replace("-", "−"))
    first = roll.thrown[0].handful
    if len(formula.written) == 1 and first.dice == 1 and roll.total <= first.sides:
        return total
    thrown = iter(roll.thrown)
    working = _spaced(_faces(next(thrown)) if isinstance(token, Handful) else token for token in formula.written)
    return working + " = " + total


def _faces(thrown: Thrown) -> Markup:
    dice = (_die(worth, thrown.handful.sides) for worth in thrown.faces)
    return Markup(f"[{', '.join(f'<s>{die}</s>' if at in thrown.dropped else die for at, die in enumerate(dice))}]")


def _die(worth: int, sides: int) -> str:
    """One that exploded shows each of its rolls: 6+6+2."""
    explosions = (worth - 1) // sides
    return f"{sides}+" * explosions + str(worth - explosions * sides)


def _spaced(tokens: Iterable[Token]) -> Markup:
    """The tokens hold only digits, signs and the markup of `_faces`."""
    return Markup(" ".join(map(str, tokens)).replace("( ", "(").replace(" )", ")"))

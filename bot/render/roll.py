"""A free roll, with every die shown."""

from collections.abc import Iterable

from markupsafe import Markup

from bot.play.names import shown
from bot.render.screen import lines
from bot.render.texts import Texts
from engine.notation import Formula, Handful, Roll, Thrown, Token


def formula_text(t: Texts, formula: Formula) -> str:
    """Without its label, in a form that parses again."""
    letter = t.plain("roll-letter")
    return "".join(str(token) for token in formula.written).replace("d", letter)


def roll_text(t: Texts, name: str, formula: Formula, roll: Roll) -> Markup:
    head = t("roll-head", name=shown(name), formula=formula_text(t, formula))
    thrown = iter(roll.thrown)
    working = _spaced(_faces(next(thrown)) if isinstance(token, Handful) else token for token in formula.written)
    lone_die = len(formula.written) == 1 and len(roll.thrown[0].faces) == 1
    total = Markup("<b>{}</b>").format(str(roll.total).replace("-", "−"))
    label = Markup("<i>{}</i>").format(formula.label) if formula.label else None
    return lines(head, label, total if lone_die else working + " = " + total)


def _faces(thrown: Thrown) -> Markup:
    faces = (f"<s>{face}</s>" if at in thrown.dropped else str(face) for at, face in enumerate(thrown.faces))
    return Markup(f"[{', '.join(faces)}]")


def _spaced(tokens: Iterable[Token]) -> Markup:
    """The tokens hold only digits, signs and the markup of `_faces`."""
    return Markup(" ".join(map(str, tokens)).replace("( ", "(").replace(" )", ")"))

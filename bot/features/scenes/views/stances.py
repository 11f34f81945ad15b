"""The choice of a stance, wherever it is offered."""

from markupsafe import Markup

from bot.render.screen import lines, paragraphs
from bot.render.texts import Texts
from engine.catalog import systems


def stance_question(t: Texts, system: str) -> Markup:
    about = (
        t("stance-line", name=stance_name(t, system, stance), about=t(f"{system}-stance-{stance}-about"))
        for stance in systems()[system].stances
    )
    return paragraphs(t("stance-ask"), lines(*about), t("stance-safe"))


def stance_name(t: Texts, system: str, stance: str) -> str:
    own = f"{system}-stance-{stance}"
    return t.plain(own if t.has(own) else f"stance-name-{stance}")

"""The names of a system's content."""

from bot.render.face import content_name
from bot.render.texts import Texts
from engine.rules import Content, Named


def piece_names(t: Texts, system: str, content: Content) -> dict[str, str]:
    """By the piece's place."""
    return {
        f"{family}.{key}": content_name(t, _family(t, system, family, key), key, piece)
        if isinstance(piece, Named)
        else f"{family}.{key}"
        for family, pieces in content
        for key, piece in pieces.items()
    }


def _family(t: Texts, system: str, section: str, key: str) -> str:
    family = f"{system}-{section.removesuffix('s')}"
    return family if t.has(f"{family}-{key}") else f"stat-{family}"

"""A system that lacks a screen or a message is refused at the start."""

from collections.abc import Container, Iterable
from typing import Any

from bot.render.texts import LANGUAGES, Texts
from engine.catalog import BadSystem
from engine.system import System


def ensure_complete(system: System[Any, Any], scenes: Container[str], commands: Iterable[str]) -> None:
    if faceless := [kind.name for kind in system.kinds if kind.name not in scenes]:
        raise BadSystem(system.name, f"its face has no scene for the kind {faceless[0]}")
    # Without these, the menus of every other system would fail too.
    offered = (f"{use}-{command}" for command in commands for use in ("command", "start"))
    for key in (f"{system.name}-name", *offered):
        for language in LANGUAGES:
            if not Texts(language).has(key):
                raise BadSystem(system.name, f"it has no message {key} in the language {language}")

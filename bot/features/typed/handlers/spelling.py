"""Commands as people write them: short, in Russian, glued to their argument, or in private as a bare word."""

import re
from functools import cache
from typing import NamedTuple

from bot.campaign.names import name_key
from bot.handlers.routes import all_routes
from bot.render.texts import LANGUAGES, Texts
from engine.roll.notation import opens_with_dice

# Telegram marks only Latin commands as entities, so the text itself is read.
SLASHED = re.compile(r"/(?P<head>\w[^\s@]*)(?:@(?P<bot>\w+))?(?:\s+(?P<words>.*))?", re.DOTALL)
_GLUED = re.compile(r"([^\W\d]*)([0-9(+%].*)")


class Command(NamedTuple):
    name: str
    words: str


def slashed_command(text: str) -> Command | None:
    """One that is served."""
    if not (found := SLASHED.fullmatch(text)):
        return None
    head, words = found["head"], found["words"] or ""
    if name := _named(head + words):
        return Command(name, "")
    if name := _named(head):
        return Command(name, words)
    if glued := _GLUED.fullmatch(head):
        # The last letter may be the argument's, as in /rolld20 and /battlel(4).
        for cut in (glued.end(1), glued.end(1) - 1):
            if cut > 0 and (name := _named(head[:cut])):
                return Command(name, f"{head[cut:]} {words}".strip())
    return Command("roll", f"{head} {words}".strip()) if opens_with_dice(head) else None


def bare_command(text: str) -> Command | None:
    """What a text with no slash plainly means. Only a roll takes arguments: "me too" and "new here" are talk."""
    if name := _named(text):
        return Command(name, "")
    if opens_with_dice(text):
        return Command("roll", text)
    command = slashed_command(f"/{text}")
    return command if command and command.name == "roll" and opens_with_dice(command.words) else None


def aliases(language: str) -> list[tuple[str, str]]:
    """Each with the command that it stands for."""
    rows = (line.partition(":") for line in Texts(language).plain("aliases").splitlines())
    return [(alias.strip(), command) for command, _, listed in rows for alias in listed.split(",")]


def _named(typed: str) -> str | None:
    """A command's own name comes before any alias."""
    typed, served = typed.rstrip("!?.,:").lower(), all_routes().commands
    name = typed if typed in served else _by_alias().get(_key(typed))
    return name if name in served else None


def _key(name: str) -> str:
    return re.sub(r"[\s_]", "", name_key(name))


@cache
def _by_alias() -> dict[str, str]:
    """Every language's, whatever the chat speaks."""
    return {_key(alias): name for language in LANGUAGES for alias, name in aliases(language)}

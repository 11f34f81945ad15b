"""Which commands are offered where."""

from collections.abc import Iterable

from bot.render.face import faces

PERSONAL = (
    "claim",
    "family",
    "ceremony",
    "report",
    "leave",
    "me",
    "orders",
    "new",
    "rules",
    "help",
    "settings",
    "gm",
    "notify",
    "clan",
    "chronicle",
)
"""In a group, these concern their sender alone."""
EPHEMERAL = ("orders",)
"""Typed unseen. An app hides every command of such a name, so none may be one that people or other bots use too.

Nor may it need the message that it replies to, or an anonymous sender: Telegram does not promise to pass those on.
"""


def play_commands(system_names: Iterable[str]) -> list[str]:
    """Those that begin play in each system."""
    chosen = [faces()[name] for name in system_names]
    return list(dict.fromkeys(command for face in chosen for command in (face.commands[0], face.fight_command)))


def day_commands(system_names: Iterable[str]) -> list[str]:
    return [command for name in system_names if (command := faces()[name].day_command)]


def menu_commands(private: bool) -> list[str]:
    """Telegram's command menu is kept short: /start and /help lead to the rest."""
    return [
        "start",
        *day_commands(faces()),
        *play_commands(faces()),
        "me",
        "turn",
        *(["notify"] if private else EPHEMERAL),
        "help",
    ]

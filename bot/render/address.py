"""Callback data: where a button leads. It comes back as untrusted input, and never holds a secret."""

from dataclasses import dataclass
from hashlib import blake2s

from bot.campaign.place import FIRST_SUPERGROUP
from engine.prompt import Choice
from engine.refusal import Refusal

ANYONE = "*"
"""In place of an owner: anyone may press it, and what follows replaces its message."""


def address(route: str, *arguments: int | str, owner: int | str = "") -> str:
    """With an owner, only that player may press it, and what follows replaces its message.

    With none, anyone may, and what follows is a new message.
    """
    data = ":".join(map(str, (route, owner, *arguments)))
    if len(data.encode()) > 64:
        raise ValueError(f"callback data is too long: {data}")
    return data


def code(choice: Choice) -> str:
    """A short name for a choice that stays the same whatever else is offered."""
    return blake2s(repr(sorted(choice.items())).encode(), digest_size=5).hexdigest()


@dataclass(frozen=True)
class Address:
    route: str
    owner: str
    arguments: tuple[str, ...]

    @classmethod
    def parse(cls, data: str) -> "Address":
        route, _, rest = data.partition(":")
        owner, *arguments = rest.split(":")
        return cls(route, owner, tuple(arguments))

    def word(self, position: int) -> str:
        return self.arguments[position] if position < len(self.arguments) else ""

    def number(self, position: int) -> int:
        digits = self.word(position).removeprefix("-")
        if not (digits.isascii() and digits.isdigit() and len(digits) <= 18):
            raise Refusal("refused-old-button")
        return int(self.word(position))

    def row_id(self, position: int) -> int:
        if not 0 <= (value := self.number(position)) < 2**31:
            raise Refusal("refused-old-button")
        return value


def message_link(chat_id: int, message_id: int, topic_id: int | None = None) -> str | None:
    """Only a supergroup's messages have one. It opens for members alone."""
    if chat_id > FIRST_SUPERGROUP:
        return None
    return "/".join(map(str, filter(None, ("https://t.me/c", FIRST_SUPERGROUP - chat_id, topic_id, message_id))))


def start_link(bot_username: str, purpose: str) -> str:
    """Opens the private chat, where Telegram offers to send `/start` with that word."""
    return f"https://t.me/{bot_username}?start={purpose}"

"""Where something is played."""

from dataclasses import dataclass

FIRST_SUPERGROUP = -(10**12)
"""The ids of basic groups lie between this and 0."""


@dataclass(frozen=True)
class Place:
    chat_id: int
    topic_id: int | None = None
    thread_id: int | None = None
    """The channel's post under which it is a comment."""

    @property
    def private(self) -> bool:
        return self.chat_id > 0

"""What must be sent, written in the transaction of its cause."""

from dataclasses import dataclass
from typing import Any

import orjson

from bot.render.screen import Screen
from bot.storage.models import PostRow
from bot.storage.statements import update


@dataclass(frozen=True)
class Place:
    chat_id: int
    topic_id: int | None = None

    @property
    def private(self) -> bool:
        return self.chat_id > 0


class Outbox:
    def __init__(self) -> None:
        self.chats: dict[int, bool] = {}
        """Those with something new, and whether it can wait a moment for more changes."""

    async def send(self, place: Place, screen: Screen, background: bool = False) -> None:
        name, content = screen.file or (None, None)
        self._touch(place)
        await PostRow.create(**vars(place), **_content(screen), file_name=name, file=content, background=background)

    async def replace(self, place: Place, message_id: int, screen: Screen) -> None:
        """Edits a message that is no card. With no text, only its buttons change."""
        await self.keep(_message_key(place, message_id), place, screen, message_id=message_id, kept=False)

    async def keep(
        self,
        key: str,
        place: Place,
        screen: Screen,
        message_id: int | None = None,
        kept: bool = True,
        lazy: bool = False,
    ) -> None:
        """Sends a message the first time and edits it after that, until `kept` is false. Unsent edits collapse."""
        self._touch(place, lazy)
        content = _content(screen)
        changes = "text = ?, markup = ?, kept = ?, pending = TRUE, version = version + 1"
        if not await update(PostRow, changes, "key = ?", content["text"], content["markup"], kept, key):
            await PostRow.create(key=key, message_id=message_id, kept=kept, **vars(place), **content)

    async def give_up(self, place: Place, message_id: int) -> None:
        """Drops an unsent edit of a message that is about to become a card."""
        await PostRow.filter(key=_message_key(place, message_id)).delete()

    def _touch(self, place: Place, lazy: bool = False) -> None:
        self.chats[place.chat_id] = lazy and self.chats.get(place.chat_id, True)


def _message_key(place: Place, message_id: int) -> str:
    return f"message:{place.chat_id}:{message_id}"


def _content(screen: Screen) -> dict[str, Any]:
    rows = [
        [
            {"text": each.label, "callback_data": each.data} | ({"style": each.style} if each.style else {})
            for each in row
        ]
        for row in screen.keyboard
        if row
    ]
    markup: dict[str, Any] = {"inline_keyboard": rows} if rows else {}
    if screen.asks_for_text:
        markup = {"force_reply": True, "selective": True}
    return {"text": str(screen.text), "markup": orjson.dumps(markup).decode() if markup else None}

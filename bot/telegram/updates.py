"""Updates as Telegram sends them, before aiogram has read them."""

from typing import Any

RawUpdate = dict[str, Any]
UPDATE_KINDS = ["message", "callback_query", "my_chat_member"]


def chat_of(update: RawUpdate) -> str:
    try:
        body = next(update[kind] for kind in UPDATE_KINDS if kind in update)
        return str(body.get("message", body)["chat"]["id"])
    except (StopIteration, LookupError, TypeError, AttributeError):
        return ""

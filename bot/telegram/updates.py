"""Updates as Telegram sends them, before aiogram has read them."""

from typing import Any

RawUpdate = dict[str, Any]
UPDATE_KINDS = ["message", "edited_message", "callback_query", "my_chat_member", "chat_member"]
_UNREAD = ("reply_markup", "entities", "from")


def chat_of(update: RawUpdate) -> str:
    try:
        body = next(update[kind] for kind in UPDATE_KINDS if kind in update)
        return str(body.get("message", body)["chat"]["id"])
    except (StopIteration, LookupError, TypeError, AttributeError):
        return ""


def sender_of(update: RawUpdate) -> str:
    try:
        return str(next(update[kind] for kind in UPDATE_KINDS if kind in update)["from"]["id"])
    except (StopIteration, LookupError, TypeError):
        return ""


def trimmed(update: RawUpdate) -> RawUpdate:
    """Without the keyboard, formatting and sender of a pressed message, which are unread and slow to parse."""
    query = update.get("callback_query")
    if not query or "message" not in query:
        return update
    message = {name: value for name, value in query["message"].items() if name not in _UNREAD}
    return update | {"callback_query": query | {"message": message}}

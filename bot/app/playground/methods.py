"""The Bot API methods that the stand-in knows. Each takes a request's parameters and gives its result."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from bot.app.playground.chats import BOT, Chat, Document, Message, present
from bot.app.playground.ephemeral import asks_for_ephemeral
from bot.app.playground.errors import ApiError, Fault
from bot.app.playground.flood import FloodLimits
from bot.app.playground.markup import Json, Node, checked_keyboard, length, parsed
from bot.app.playground.photos import checked_photo
from bot.app.playground.telegram import Telegram

DOWNLOAD_LIMIT = 20 * 2**20
_DELETE_WITHIN = 48 * 3600


class Methods:
    def __init__(self, telegram: Telegram) -> None:
        self.telegram = telegram
        self.flood: FloodLimits | None = None
        self.menus: dict[tuple[str | int, str], list[Json]] = {}
        """By scope (its type, or a chat's id) and language."""
        self.profile: dict[tuple[str, str], str] = {}
        self.webhook: Json = {}
        self.serves_files = True
        """Telegram does, and a self-hosted server does not."""
        self.local_folder: Path | None = None
        """Where a self-hosted server that runs with `--local` keeps its files."""
        self._polls = 0
        telegram.ephemeral.menu = self.menu

    def named(self, name: str) -> Callable[[Json], Awaitable[object]]:
        attribute = "on_" + re.sub("([A-Z])", r"_\1", name).lower()
        if not hasattr(self, attribute):
            raise Fault(f"the stand-in has no method {name}")
        method: Callable[[Json], Awaitable[object]] = getattr(self, attribute)
        return method

    def menu(self, chat: Chat, language: str) -> list[Json]:
        scopes = (chat.id, "all_private_chats" if chat.type == "private" else "all_group_chats", "default")
        keys = ((scope, code) for scope in scopes for code in (language, ""))
        return next((self.menus[key] for key in keys if key in self.menus), [])

    def end_polls(self) -> None:
        self._polls += 1
        self.telegram.announce_change()

    async def on_get_me(self, _: Json) -> Json:
        return {**BOT.json(), "can_join_groups": True, "can_read_all_group_messages": False}

    async def on_get_updates(self, given: Json) -> list[Json]:
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        telegram = self.telegram
        telegram.allowed_updates = given.get("allowed_updates", telegram.allowed_updates)
        offset = int(given.get("offset", 0))
        telegram.updates = [update for update in telegram.updates if update["update_id"] >= offset]
        self.end_polls()
        this_poll = self._polls
        with suppress(TimeoutError):
            async with asyncio.timeout(float(given.get("timeout", 0))):
                await telegram.until(lambda: telegram.updates or self._polls != this_poll)
        if self._polls != this_poll:
            raise ApiError(409, "Conflict: terminated by other getUpdates request")
        return telegram.updates[: int(given.get("limit", 100))]

    async def on_set_webhook(self, given: Json) -> bool:
        if not re.fullmatch(r"[\w-]{1,256}", given.get("secret_token", "-"), re.ASCII):
            raise ApiError(400, "Bad Request: secret token contains unallowed characters")
        self.webhook = given if given["url"] else {}
        return True

    async def on_delete_webhook(self, given: Json) -> bool:
        self.webhook = {}
        if given.get("drop_pending_updates"):
            self.telegram.updates.clear()
        return True

    async def on_get_webhook_info(self, _: Json) -> Json:
        waiting = len(self.telegram.updates)
        return {"url": self.webhook.get("url", ""), "has_custom_certificate": False, "pending_update_count": waiting}

    async def on_set_my_commands(self, given: Json) -> bool:
        for entry in given["commands"]:
            if not re.fullmatch("[a-z0-9_]{1,32}", entry["command"]) or not 1 <= length(entry["description"]) <= 256:
                raise Fault("BOT_COMMAND_INVALID")
        scope = given.get("scope", {"type": "default"})
        self.menus[scope.get("chat_id", scope["type"]), given.get("language_code", "")] = given["commands"]
        return True

    async def on_get_my_description(self, given: Json) -> Json:
        return {"description": self.profile.get(("description", given.get("language_code", "")), "")}

    async def on_get_my_short_description(self, given: Json) -> Json:
        return {"short_description": self.profile.get(("short_description", given.get("language_code", "")), "")}

    async def on_set_my_description(self, given: Json) -> bool:
        return self._describe(given, "description", 512)

    async def on_set_my_short_description(self, given: Json) -> bool:
        return self._describe(given, "short_description", 120)

    async def on_send_message(self, given: Json) -> Json:
        return self._send(given, _text(given)).json()

    async def on_send_document(self, given: Json) -> Json:
        chat = self._chat(given)
        if chat.members_may_send != "anything" and chat.members[BOT] != "administrator":
            raise ApiError(400, "Bad Request: not enough rights to send documents to the chat")
        name, content = given[given["document"].removeprefix("attach://")]
        if not content:
            raise Fault("file must be non-empty")
        message = self._send(given, _caption(given))
        message.document = self.telegram.document(name, content, is_photo=False)
        return message.json()

    async def on_send_photo(self, given: Json) -> Json:
        photo = self._photo(given, given["photo"])
        message = self._send(given, _caption(given))
        message.document = photo
        return message.json()

    async def on_edit_message_media(self, given: Json) -> Json:
        media = given["media"]
        if media["type"] != "photo":
            raise Fault("the stand-in edits only photos")
        return self._edit(given, _caption(media), self._photo(given, media["media"]))

    async def on_edit_message_text(self, given: Json) -> Json:
        return self._edit(given, _text(given))

    async def on_edit_message_reply_markup(self, given: Json) -> Json:
        return self._edit(given, None)

    async def on_delete_message(self, given: Json) -> bool:
        message = self._message(given, "delete")
        chat = message.chat
        # In a supergroup that takes `can_delete_messages`, which no admin here has.
        deletes_any = chat.type == "private" or (chat.type == "group" and chat.members[BOT] == "administrator")
        if message.sender is not BOT and not deletes_any:
            raise Fault("message can't be deleted")
        if self.telegram.now() - message.date >= _DELETE_WITHIN:
            raise ApiError(400, "Bad Request: message can't be deleted")
        self.telegram.delete(message)
        return True

    async def on_edit_ephemeral_message_text(self, given: Json) -> bool:
        return self.telegram.ephemeral.edit(self._chat(given), given, _text(given))

    async def on_edit_ephemeral_message_reply_markup(self, given: Json) -> bool:
        return self.telegram.ephemeral.edit(self._chat(given), given, None)

    async def on_delete_ephemeral_message(self, given: Json) -> bool:
        return self.telegram.ephemeral.delete(self._chat(given), given)

    async def on_answer_callback_query(self, given: Json) -> bool:
        if length(given.get("text", "")) > 200:
            raise Fault("MESSAGE_TOO_LONG")
        press = self.telegram.presses.pop(given["callback_query_id"], None)
        if press is None or press.expired:
            raise ApiError(400, "Bad Request: query is too old and response timeout expired or query ID is invalid")
        press.toast, press.alert = given.get("text", ""), given.get("show_alert", False)
        return True

    async def on_get_chat_administrators(self, given: Json) -> list[Json]:
        chat = self._chat(given)
        if chat.type == "private":
            raise Fault("there are no administrators in the private chat")
        hidden = set() if chat.members[BOT] == "administrator" else chat.hidden_admins
        admins = {user: role for user, role in chat.members.items() if role in ("creator", "administrator")}
        return [user.as_member(role) for user, role in admins.items() if user not in hidden]

    async def on_get_chat(self, given: Json) -> Json:
        chat = self._chat(given)
        gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription", "gifts_from_channels")
        required = {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": dict.fromkeys(gifts, False)}
        return chat.json() | required | present(linked_chat_id=chat.channel)

    async def on_get_chat_member(self, given: Json) -> Json:
        for user, status in self._chat(given).members.items():
            if user.id == int(given["user_id"]):
                return user.as_member(status)
        raise ApiError(400, "Bad Request: member not found")

    async def on_get_file(self, given: Json) -> Json:
        if not (document := self.telegram.documents.get(given["file_id"])):
            raise ApiError(400, "Bad Request: invalid file_id")
        if self.local_folder:
            path = self.local_folder / document.id
            path.write_bytes(document.content)
            return {**document.json(), "file_path": str(path)}
        if len(document.content) > DOWNLOAD_LIMIT:
            raise ApiError(400, "Bad Request: file is too big")
        return {**document.json(), "file_path": f"documents/{document.id}"}

    def _describe(self, given: Json, part: str, limit: int) -> bool:
        self.profile[part, given.get("language_code", "")] = parsed(given.get(part, ""), None, limit).text
        return True

    def _chat(self, given: Json) -> Chat:
        chat_id = int(given["chat_id"])
        if new := self.telegram.upgraded.get(chat_id):
            raise ApiError(400, "Bad Request: group chat was upgraded to a supergroup chat", migrate_to_chat_id=new)
        if not (chat := self.telegram.chats.get(chat_id)):
            raise ApiError(400, "Bad Request: chat not found")
        match chat.type, chat.members.get(BOT, "left"):
            case "private", "left":
                raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
            case "private", "kicked":
                raise ApiError(403, "Forbidden: bot was blocked by the user")
            case _, "left" | "kicked":
                raise ApiError(403, f"Forbidden: bot was kicked from the {chat.type} chat")
        return chat

    def _photo(self, given: Json, named: str) -> Document:
        chat = self._chat(given)
        if chat.members_may_send != "anything" and chat.members[BOT] != "administrator":
            raise ApiError(400, "Bad Request: not enough rights to send photos to the chat")
        if named.startswith("attach://"):
            _, content = given[named.removeprefix("attach://")]
            return self.telegram.document(f"photo.{checked_photo(content)}", content, is_photo=True)
        if (photo := self.telegram.documents.get(named)) is None or not photo.is_photo:
            raise ApiError(400, "Bad Request: wrong file identifier/HTTP URL specified")
        return photo

    def _send(self, given: Json, body: Node) -> Message:
        markup = given.get("reply_markup", {})
        keyboard = checked_keyboard(markup)
        chat = self._chat(given)
        status = chat.members[BOT]
        if status == "restricted" or (chat.members_may_send == "nothing" and status != "administrator"):
            raise ApiError(400, "Bad Request: not enough rights to send text messages to the chat")
        topic = int(given.get("message_thread_id", 0)) or None
        if topic and topic not in chat.topics:
            raise Fault("message thread not found")
        if topic and chat.topics[topic] != "open":
            reason = "TOPIC_CLOSED" if chat.topics[topic] == "closed" else "message thread not found"
            raise ApiError(400, f"Bad Request: {reason}")
        if chat.general_closed and not topic:
            raise ApiError(400, "Bad Request: TOPIC_CLOSED")
        if asks_for_ephemeral(given) and self.telegram.ephemeral.mode != "ignored":
            return self.telegram.ephemeral.send(chat, given, body, topic)
        reply = given.get("reply_parameters", {})
        reply_to = chat.messages.get(int(reply.get("message_id", given.get("reply_to_message_id", 0))))
        if reply and not reply_to and not reply.get("allow_sending_without_reply"):
            raise ApiError(400, "Bad Request: message to be replied not found")
        if self.flood:
            self.flood.admit(chat)
        message = self.telegram.post(chat, BOT, body, topic=topic, reply_to=reply_to, keyboard=keyboard)
        chat.other_bot_wrote_last = False
        message.force_reply, message.silent = "force_reply" in markup, given.get("disable_notification", False)
        return message

    def _message(self, given: Json, verb: str) -> Message:
        chat = self._chat(given)
        message = chat.messages.get(int(given["message_id"]))
        if message is None or chat.topics.get(message.topic or 0) == "deleted":
            raise ApiError(400, f"Bad Request: message to {verb} not found")
        return message

    def _edit(self, given: Json, body: Node | None, photo: Document | None = None) -> Json:
        markup = given.get("reply_markup", {})
        if "force_reply" in markup:
            raise Fault("inline keyboard expected")
        keyboard = checked_keyboard(markup)
        message = self._message(given, "edit")
        if message.sender is not BOT:
            raise Fault("can't edit another's message")
        if message.force_reply:
            raise ApiError(400, "Bad Request: message can't be edited")
        if body and message.document and not photo:
            # A press does not prove that its message has not become a photo since.
            raise ApiError(400, "Bad Request: there is no text in the message to edit")
        if self.flood:
            self.flood.admit(message.chat)
        edited = (body or message.body, keyboard, photo or message.document)
        if edited == (message.body, message.keyboard, message.document):
            raise ApiError(400, "Bad Request: message is not modified")
        message.body, message.keyboard, message.document = edited
        message.edits += 1
        return message.json()


def _caption(given: Json) -> Node:
    return parsed(given.get("caption", ""), given.get("parse_mode"), 1024)


def _text(given: Json) -> Node:
    body = parsed(given.get("text", ""), given.get("parse_mode"), 4096)
    if not body.text.strip():
        raise Fault("message text is empty")
    return body

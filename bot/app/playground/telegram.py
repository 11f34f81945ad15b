"""Telegram as people use it. What they do here becomes updates for the bot."""

import asyncio
import itertools
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal

from bot.app.playground.chats import ANONYMOUS_ADMIN, BOT, CHANNEL_POSTS, Chat, Document, Message, Press, Status, User
from bot.app.playground.ephemeral import EphemeralMessage, Ephemerals
from bot.app.playground.markup import Json, Node

_PICTURES = (".jpg", ".jpeg", ".png", ".webp")


class Telegram:
    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self.now = now
        self.chats: dict[int, Chat] = {}
        self.upgraded: dict[int, int] = {}
        self.documents: dict[str, Document] = {}
        self.presses: dict[str, Press] = {}
        self.updates: list[Json] = []
        """Those that the bot has not confirmed yet."""
        self.allowed_updates: list[str] = []
        self.next_update_id = 1
        self.version = 0
        self._ids = itertools.count(2)
        self._changed = asyncio.Event()
        self.ephemeral = Ephemerals(lambda: self.now(), self._ids)

    def announce_change(self) -> None:
        self.version += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self._changed.wait()

    def push(self, **update: Any) -> None:
        if not self.allowed_updates or update.keys() & self.allowed_updates:
            self.updates.append({"update_id": self.next_update_id, **update})
            self.next_update_id += 1
        self.announce_change()

    def private_chat(self, user: User) -> Chat:
        """The bot cannot write here until the user has."""
        return self.chats.setdefault(user.id, Chat(user.id, "private", user.name, {user: "member"}))

    def group(self, title: str, owner: User, *others: User, kind: Literal["group", "supergroup"]) -> Chat:
        members: dict[User, Status] = {owner: "creator", **dict.fromkeys(others, "member")}
        chat = Chat(self._group_id(kind), kind, title, members)
        self.chats[chat.id] = chat
        return chat

    def topic(self, chat: Chat) -> int:
        """Opens a forum topic. Close or delete it in `chat.topics`."""
        topic = next(self._ids)
        chat.topics[topic] = "open"
        return topic

    def document(self, name: str, content: bytes, is_photo: bool | None = None) -> Document:
        """An app sends a picture from the gallery as a photo."""
        is_photo = name.lower().endswith(_PICTURES) if is_photo is None else is_photo
        document = Document(f"file{next(self._ids)}", name, content, is_photo)
        self.documents[document.id] = document
        return document

    def post(self, chat: Chat, sender: User, body: Node, **details: Any) -> Message:
        message = Message(next(self._ids), chat, sender, int(self.now()), body, **details)
        chat.messages[message.id] = message
        return message

    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        file: tuple[str, bytes] | None = None,
        anonymous: bool = False,
    ) -> Message:
        if chat.type == "private":
            chat.members[BOT] = "member"
        elif chat.channel:
            # One can comment under a channel's post without joining its group.
            chat.members.setdefault(user, "left")
        message = self.post(
            chat,
            ANONYMOUS_ADMIN if anonymous else user,
            Node(children=[text]),
            topic=reply_to.topic if reply_to else topic,
            reply_to=reply_to,
            document=self.document(*file) if file else None,
        )
        message = self.ephemeral.hide_if_due(message)
        if _reaches_bot(message):
            self.push(message=message.json())
        self.announce_change()
        return message

    def edit(self, message: Message, text: str) -> None:
        """By its sender."""
        message.body = Node(children=[text])
        if _reaches_bot(message):
            self.push(edited_message=message.json() | {"edit_date": int(self.now())})
        self.announce_change()

    def press(self, user: User, message: Message, data: str) -> Press:
        press = Press(str(next(self._ids)))
        self.ephemeral.note_press(press.id, user, message)
        self.presses[press.id] = press
        inaccessible = {"message_id": message.id, "chat": message.chat.json(), "date": 0}
        exists = message.id in message.chat.messages or isinstance(message, EphemeralMessage)
        shown = message.json() if exists else inaccessible
        query = {"id": press.id, "from": user.json(), "chat_instance": str(message.chat.id), "data": data}
        self.push(callback_query={**query, "message": shown})
        return press

    def set_bot_status(self, chat: Chat, status: Status, by: User, *, notify: bool = True) -> None:
        """Adds, promotes, mutes ("restricted") or removes the bot. In a private chat "kicked" is blocked."""
        before = chat.members.get(BOT, "left")
        chat.members[BOT] = status
        if not notify:
            return
        change = {"old_chat_member": BOT.as_member(before), "new_chat_member": BOT.as_member(status)}
        self.push(my_chat_member={"chat": chat.json(), "from": by.json(), "date": int(self.now()), **change})
        if chat.type != "private" and before in ("left", "kicked") and status in ("member", "administrator"):
            self._notice(chat, by, new_chat_members=[BOT.json()])

    def join(self, user: User, chat: Chat) -> None:
        chat.members[user] = "member"
        self._notice(chat, user, new_chat_members=[user.json()])

    def leave(self, user: User, chat: Chat, *, notify: bool = True) -> None:
        """A large group sends no notice. A bot that is an admin may ask to be told all the same."""
        change = {
            "old_chat_member": user.as_member(chat.members.get(user, "member")),
            "new_chat_member": user.as_member("left"),
        }
        chat.members[user] = "left"
        if chat.members.get(BOT) == "administrator" and "chat_member" in self.allowed_updates:
            self.push(chat_member={"chat": chat.json(), "from": user.json(), "date": int(self.now()), **change})
        if notify:
            self._notice(chat, user, left_chat_member=user.json())

    def upgrade(self, chat: Chat, *, notify: bool = True, joins_first: bool = False) -> None:
        """Makes a group a supergroup, which the bot joins anew. Old messages keep the old id, and can be pressed."""
        owner, before = next(iter(chat.members)), replace(chat, messages=dict(chat.messages))
        old, new = chat.id, self._group_id("supergroup")
        for message in before.messages.values():
            message.chat = before
        self.upgraded[old] = chat.id = new
        self.chats[new] = self.chats.pop(old)
        chat.type = "supergroup"
        chat.messages.clear()
        chat.ephemeral.clear()
        if not notify:
            return
        change = {"old_chat_member": BOT.as_member("left"), "new_chat_member": BOT.as_member("member")}
        joining = {"chat": chat.json(), "from": owner.json(), "date": int(self.now()), **change}
        if joins_first:
            self.push(my_chat_member=joining)
        self._notice(before, owner, migrate_to_chat_id=new)
        self._notice(chat, ANONYMOUS_ADMIN, sender_chat=chat.json(), migrate_from_chat_id=old)
        if not joins_first:
            self.push(my_chat_member=joining)

    def channel_post(self, chat: Chat, text: str) -> Message:
        """As it is forwarded to the channel's discussion group, where replies to it are its comments."""
        chat.channel = chat.channel or self._group_id("supergroup")
        return self.post(chat, CHANNEL_POSTS, Node(children=[text]))

    def delete(self, message: Message) -> None:
        del message.chat.messages[message.id]

    def _notice(self, chat: Chat, by: User, **content: object) -> None:
        head = {"message_id": next(self._ids), "date": int(self.now()), "chat": chat.json(), "from": by.json()}
        self.push(message={**head, **content})

    def _group_id(self, kind: str) -> int:
        return -next(self._ids) - (1_002_000_000_000 if kind == "supergroup" else 4_000_000_000)


def _reaches_bot(message: Message) -> bool:
    status = message.chat.members.get(BOT, "left")
    if status in ("left", "kicked"):
        return False
    if message.chat.type == "private" or status == "administrator" or not message.chat.privacy_mode:
        return True
    if isinstance(message, EphemeralMessage) or (message.reply_to and message.reply_to.sender is BOT):
        return True
    if message.document or not message.text.startswith("/"):
        return False
    addressee = message.text.split()[0].partition("@")[2].lower()
    return addressee == BOT.username if addressee else not message.chat.other_bot_wrote_last

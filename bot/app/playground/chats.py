"""People, chats and messages, and how the Bot API spells them."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from bot.app.playground.markup import Json, Node

Status = Literal["creator", "administrator", "member", "restricted", "left", "kicked"]

_ADMIN_RIGHTS = """can_be_edited is_anonymous can_manage_chat can_delete_messages can_manage_video_chats
    can_restrict_members can_promote_members can_change_info can_invite_users can_post_stories can_edit_stories
    can_delete_stories can_send_welcome_messages"""
_MEMBER_RIGHTS = """can_send_messages can_send_audios can_send_documents can_send_photos can_send_videos
    can_send_video_notes can_send_voice_notes can_send_polls can_send_other_messages can_add_web_page_previews
    can_change_info can_invite_users can_pin_messages can_manage_topics can_edit_tag can_react_to_messages"""
_STATUS_FIELDS: dict[Status, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": dict.fromkeys(_ADMIN_RIGHTS.split(), False),
    "restricted": {**dict.fromkeys(_MEMBER_RIGHTS.split(), False), "is_member": True, "until_date": 0},
    "kicked": {"until_date": 0},
}


def present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str | None = None
    username: str | None = None
    is_bot: bool = False

    def json(self) -> Json:
        return present(
            id=self.id, is_bot=self.is_bot, first_name=self.name, language_code=self.language, username=self.username
        )

    def as_member(self, status: Status) -> Json:
        return {"user": self.json(), "status": status, **_STATUS_FIELDS.get(status, {})}


BOT = User(7_000_000_001, "Turnkeeper", username="turnkeeper_bot", is_bot=True)
ANONYMOUS_ADMIN = User(1_087_968_824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_POSTS = User(777_000, "Telegram")


@dataclass(frozen=True)
class Document:
    id: str
    name: str
    content: bytes = field(repr=False)
    is_photo: bool = False

    def attached(self) -> Json:
        sizes = [{"file_id": self.id, "file_unique_id": self.id, "width": 1, "height": 1}]
        return {"photo": sizes} if self.is_photo else {"document": self.json()}

    def json(self) -> Json:
        return {"file_id": self.id, "file_unique_id": self.id, "file_name": self.name, "file_size": len(self.content)}


@dataclass(eq=False)
class Chat:
    id: int
    type: Literal["private", "group", "supergroup"]
    title: str
    members: dict[User, Status] = field(default_factory=dict, repr=False)
    topics: dict[int, Literal["open", "closed", "deleted"]] = field(default_factory=dict)
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    privacy_mode: bool = True
    members_may_send: Literal["anything", "text", "nothing"] = "anything"
    """The group's default permissions, which bind a bot that is no admin. No update tells of a change."""
    general_closed: bool = False
    hidden_admins: set[User] = field(default_factory=set, repr=False)
    channel: int | None = None
    """The channel whose posts are discussed here."""
    other_bot_wrote_last: bool = False
    ephemeral: defaultdict[User, list["Message"]] = field(default_factory=lambda: defaultdict(list), repr=False)
    """By person, the bot's messages that only they see."""

    @property
    def from_bot(self) -> list["Message"]:
        return [message for message in self.messages.values() if message.sender is BOT]

    @property
    def last(self) -> "Message":
        """The bot's newest message."""
        return self.from_bot[-1]

    @property
    def card(self) -> "Message":
        """The bot's newest message that has buttons."""
        return [message for message in self.from_bot if message.keyboard][-1]

    @property
    def transcript(self) -> str:
        return "\n\n".join(map(str, self.messages.values()))

    def json(self) -> Json:
        name = "first_name" if self.type == "private" else "title"
        return present(id=self.id, type=self.type, is_forum=bool(self.topics) or None, **{name: self.title})


@dataclass(eq=False, repr=False)
class Message:
    id: int
    chat: Chat
    sender: User
    date: int
    body: Node
    topic: int | None = None
    reply_to: "Message | None" = None
    document: Document | None = None
    keyboard: list[list[Json]] = field(default_factory=list)
    force_reply: bool = False
    silent: bool = False
    edits: int = 0

    @property
    def text(self) -> str:
        return self.body.text

    @property
    def thread(self) -> int | None:
        """The first message of its chain of replies."""
        return self.reply_to.thread or self.reply_to.id if self.reply_to else None

    @property
    def labels(self) -> list[str]:
        return [button["text"] for row in self.keyboard for button in row]

    @property
    def mentions(self) -> list[int]:
        links = (node.attributes.get("href", "") for node in self.body.descendants())
        return [int(link.partition("=")[2]) for link in links if link.startswith("tg://user?id=")]

    def __repr__(self) -> str:
        rows = (" ".join(f"[{button['text']}]" for button in row) for row in self.keyboard)
        return "\n".join([f"{self.sender.name}: {self.text}", *rows])

    def json(self, *, with_reply: bool = True) -> Json:
        text, entities = ("caption", "caption_entities") if self.document else ("text", "entities")
        # Telegram marks only a Latin command.
        latin = re.match(r"/\w+(?:@\w+)?", self.text, re.ASCII)
        commands = [{"type": "bot_command", "offset": 0, "length": latin.end()}] if latin else None
        reply_thread = self.thread if self.chat.type == "supergroup" else None
        channel = {"id": self.chat.channel, "type": "channel"} if self.sender is CHANNEL_POSTS else None
        return present(
            message_id=self.id,
            date=self.date,
            chat=self.chat.json(),
            sender_chat=self.chat.json() if self.sender is ANONYMOUS_ADMIN else channel,
            is_automatic_forward=True if channel else None,
            message_thread_id=self.topic or reply_thread,
            is_topic_message=True if self.topic else None,
            reply_to_message=self._replied() if with_reply else None,
            **(self.document.attached() if self.document else {}),
            reply_markup={"inline_keyboard": self.keyboard} if self.keyboard else None,
            **{
                "from": self.sender.json(),
                text: self.text or None,
                entities: commands,
            },
        )

    def _replied(self) -> Json | None:
        if self.reply_to:
            return self.reply_to.json(with_reply=False)
        if not self.topic:
            return None
        # Whatever is written in a topic counts as a reply to the notice of its creation.
        created = {"name": "Topic", "icon_color": 0}
        head = {"message_id": self.topic, "date": self.date, "chat": self.chat.json()}
        return head | {"message_thread_id": self.topic, "is_topic_message": True, "forum_topic_created": created}


@dataclass
class Press:
    id: str
    toast: str | None = None
    """None until the bot answers; empty when it answers without words."""
    alert: bool = False
    expired: bool = False

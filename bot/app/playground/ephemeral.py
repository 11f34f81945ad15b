"""Messages in a group that only one person and the bot see.

    panel = group.ephemeral[ann][-1]            # the bot's newest to Ann; press it like any message
    telegram.ephemeral.mode = "refused"         # for everyone: "shown", "lost", "refused" or "ignored"
    telegram.ephemeral.modes[ann] = "lost"      # for one person
    telegram.ephemeral.seen_by(ann, group)      # her screen, public messages included
    telegram.ephemeral.vanish(ann, group)       # her app restarts

They follow the Bot API's documentation and its users' reports. Those give no error texts, so ours are guesses, and do
not say how they count toward the flood limits, so here they do not.
"""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from bot.app.playground.chats import BOT, Chat, Message, User
from bot.app.playground.errors import ApiError, Fault
from bot.app.playground.markup import Json, Node, checked_keyboard, length

_Mode = Literal["shown", "lost", "refused", "ignored"]
_ANSWER_WITHIN = 15
_LONGEST_EDIT = 1024
"""As users report. The documentation allows more."""
_ASKED_BY = {"ephemeral_message_parameters", "receiver_user_id", "callback_query_id"}


@dataclass(eq=False, repr=False, kw_only=True)
class EphemeralMessage(Message):
    """Its `id` only orders it among the chat's messages. The bot knows it by `ephemeral_id`."""

    ephemeral_id: int
    receiver: User
    replaces: Message | None = None

    def json(self, *, with_reply: bool = True) -> Json:
        own = {"message_id": 0, "ephemeral_message_id": self.ephemeral_id, "receiver_user": self.receiver.json()}
        shown = super().json(with_reply=with_reply) | own
        if not self.topic or self.receiver is BOT:
            # As users report, the topic of a person's one shows only on the message that it replies to.
            shown.pop("message_thread_id", None)
            shown.pop("is_topic_message", None)
        return shown


def asks_for_ephemeral(given: Json) -> bool:
    return bool(given.keys() & _ASKED_BY) or "ephemeral_message_id" in given.get("reply_parameters", {})


class Ephemerals:
    def __init__(self, now: Callable[[], float], ids: Iterator[int]) -> None:
        self.mode: _Mode = "shown"
        """With "lost", sends, edits and deletions succeed and change nothing on the screen; with "refused" they fail.
        With "ignored" the server is an old one, which shows them to all and has no method to edit or delete one.
        In all three, an ephemeral command is sent as an ordinary one, as by an app that knows no better."""
        self.modes: dict[User, _Mode] = {}
        self.menu: Callable[[Chat, str], list[Json]] = lambda chat, language: []
        self._now, self._ids = now, ids
        self._live: defaultdict[int, dict[int, EphemeralMessage]] = defaultdict(dict)
        """By chat and ephemeral id: all that Telegram has taken, shown or not."""
        self._presses: dict[str, tuple[User, Message, float]] = {}

    def seen_by(self, user: User, chat: Chat) -> list[Message]:
        typed = (each for each in self._live[chat.id].values() if each.sender is user)
        screen = dict(chat.messages)
        for message in (*typed, *chat.ephemeral[user]):
            assert isinstance(message, EphemeralMessage)
            screen[(message.replaces or message).id] = message
        return [screen[place] for place in sorted(screen)]

    def vanish(self, user: User, chat: Chat) -> None:
        """They expire unannounced, and their ids are free for others."""
        chat.ephemeral[user].clear()
        live = self._live[chat.id]
        self._live[chat.id] = {key: each for key, each in live.items() if user not in (each.sender, each.receiver)}

    def note_press(self, query_id: str, user: User, message: Message) -> None:
        if isinstance(message, EphemeralMessage) and message.receiver is not user:
            raise ValueError(f"{user.name} cannot see a message for {message.receiver.name}")
        self._presses[query_id] = (user, message, self._now())

    def hide_if_due(self, message: Message) -> Message:
        """What a person has written, made ephemeral if it is such a command or answers such a message."""
        chat, user = message.chat, message.sender
        if not (isinstance(message.reply_to, EphemeralMessage) or self._is_ephemeral_command(message)):
            return message
        del chat.messages[message.id]
        details = {"topic": message.topic, "reply_to": message.reply_to, "document": message.document}
        return self._add(chat, user, BOT, message.body, **details)

    def send(self, chat: Chat, given: Json, body: Node, topic: int | None) -> Message:
        if "ephemeral_message_parameters" not in given:
            raise Fault("an ephemeral message, or a reply to one, needs ephemeral_message_parameters")
        if chat.type == "private":
            raise Fault("ephemeral messages are for groups only")
        wanted, markup = given["ephemeral_message_parameters"], given.get("reply_markup", {})
        receiver = _member(chat, int(wanted["receiver_user_id"]))
        pressed = self._pressed(chat, receiver, wanted.get("callback_query_id"))
        replied = self._replied(chat, receiver, given.get("reply_parameters", {}))
        if not (pressed or isinstance(replied, EphemeralMessage) or chat.members[BOT] == "administrator"):
            raise ApiError(400, "Bad Request: not enough rights to send an ephemeral message unasked")
        replacing = wanted.get("replace_callback_query_message")
        if replacing and (pressed is None or isinstance(pressed, EphemeralMessage)):
            raise Fault("only a pressed message that is not ephemeral can be replaced")
        keyboard, arrives = checked_keyboard(markup), self._arrives(receiver)
        message = self._add(chat, BOT, receiver, body, topic=topic, reply_to=replied, keyboard=keyboard)
        message.replaces, message.force_reply = pressed if replacing else None, "force_reply" in markup
        if arrives:
            chat.ephemeral[receiver].append(message)
        return message

    def edit(self, chat: Chat, given: Json, body: Node | None) -> bool:
        markup = given.get("reply_markup", {})
        if "force_reply" in markup:
            raise Fault("inline keyboard expected")
        keyboard, message = checked_keyboard(markup), self._named(chat, given, "edit")
        if body and message.document:
            raise Fault("there is no text in the message to edit")
        if body and length(body.text) > _LONGEST_EDIT:
            raise Fault("MESSAGE_TOO_LONG")
        if self._arrives(message.receiver):
            if (body or message.body, keyboard) == (message.body, message.keyboard):
                raise ApiError(400, "Bad Request: message is not modified")
            message.body, message.keyboard = body or message.body, keyboard
            message.edits += 1
        return True

    def delete(self, chat: Chat, given: Json) -> bool:
        message = self._named(chat, given, "delete")
        if self._arrives(message.receiver) and message in chat.ephemeral[message.receiver]:
            chat.ephemeral[message.receiver].remove(message)
        del self._live[chat.id][message.ephemeral_id]
        return True

    def _add(self, chat: Chat, sender: User, receiver: User, body: Node, **details: Any) -> EphemeralMessage:
        live = self._live[chat.id]
        # Telegram may reuse an id, so this does at the first chance.
        free = next(number for number in itertools.count(1) if number not in live)
        live[free] = EphemeralMessage(
            next(self._ids), chat, sender, int(self._now()), body, ephemeral_id=free, receiver=receiver, **details
        )
        return live[free]

    def _arrives(self, user: User) -> bool:
        if (mode := self.modes.get(user, self.mode)) == "refused":
            raise ApiError(400, "Bad Request: ephemeral messages are unavailable")
        return mode == "shown"

    def _is_ephemeral_command(self, message: Message) -> bool:
        chat, user = message.chat, message.sender
        if chat.type == "private" or not message.text.startswith("/"):
            return False
        # An app goes by the name alone, also when the command is for another bot.
        command = message.text.split()[0][1:].lower().partition("@")[0]
        listed = any(e["command"] == command and e.get("is_ephemeral") for e in self.menu(chat, user.language or ""))
        return listed and self.modes.get(user, self.mode) == "shown"

    def _pressed(self, chat: Chat, receiver: User, query_id: str | None) -> Message | None:
        if query_id is None:
            return None
        if query_id not in self._presses:
            raise Fault("query ID is invalid")
        user, message, at = self._presses[query_id]
        if user is not receiver or message.chat is not chat:
            raise Fault("the press was another user's, or in another chat")
        if self._now() - at > _ANSWER_WITHIN and chat.members[BOT] != "administrator":
            raise ApiError(400, "Bad Request: query is too old and response timeout expired")
        return message

    def _replied(self, chat: Chat, receiver: User, reply: Json) -> Message | None:
        if not reply:
            return None
        message: Message | None
        if "ephemeral_message_id" in reply:
            message = self._live[chat.id].get(int(reply["ephemeral_message_id"]))
            if message and message.sender is not receiver:
                raise Fault("a reply to an ephemeral message goes to its sender")
            if message and self._now() - message.date > _ANSWER_WITHIN:
                message = None
        else:
            message = chat.messages.get(int(reply["message_id"]))
        # `allow_sending_without_reply` never holds for these.
        if message is None:
            raise ApiError(400, "Bad Request: message to be replied not found")
        return message

    def _named(self, chat: Chat, given: Json, verb: str) -> EphemeralMessage:
        if self.mode == "ignored":
            raise ApiError(404, "Not Found: method not found")
        message = self._live[chat.id].get(int(given["ephemeral_message_id"]))
        if message is None or message.sender is not BOT or message.receiver.id != int(given["receiver_user_id"]):
            raise ApiError(400, f"Bad Request: message to {verb} not found")
        return message


def _member(chat: Chat, user_id: int) -> User:
    for user, status in chat.members.items():
        if user.id == user_id and not user.is_bot and status not in ("left", "kicked"):
            return user
    raise ApiError(400, "Bad Request: member not found")

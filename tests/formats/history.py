"""The released campaign in `released/`, opened and watched only from outside: chats, and plain reads of the file."""

import gzip
import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from bot.app.playground.chats import BOT, Chat, Document, Message
from bot.app.playground.markup import Node
from bot.render.texts import LANGUAGES, sources
from bot.storage.database import database
from bot.storage.files import sqlite_path
from bot.uids import UID
from tests.bot.world import Key, Player

RELEASED = Path(__file__).with_name("released")
FIRST_PLAYER = 5_000_000_000
FIRST_OLD_MESSAGE = 100_000
"""The stand-in counts new messages from 2, so they never meet the old ones."""

_FACTS = {
    "characters": "owner, claimant, approved, name, gender, scene_id, sheet, orders",
    "tables": "settings, rules, camps",
    "players": """language, notes ->> 'picks' AS picks, notes ->> '$.question.route' AS question,
        notes ->> '$.draft.system' AS draft, notes ->> '$.draft.plan' AS "plan",
        notes ->> '$.draft.points' AS points""",
    "scenes": """"over", card ->> 'paused' AS paused, (SELECT count(*) FROM json_each(card, '$.back_at')) AS waits,
        (SELECT count(*) FROM moves WHERE scene_id = scenes.id AND NOT undone
            AND entries NOT LIKE '%"tag":"slept"%') AS moves,
        (SELECT sum(player) FROM attendance WHERE scene_id = scenes.id) AS players""",
}
_BY_CHANCE = ("build", "plan", "import")
"""Routes whose data hangs on a suggested name or on a file's id."""


def dump():
    return gzip.decompress((RELEASED / "history.sql.gz").read_bytes()).decode()


def recorded(name):
    return json.loads((RELEASED / name).read_text("utf-8"))


def as_released(query):
    """Rows of the database before today's code has opened it."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(dump())
        return connection.execute(query).fetchall()


def _restore(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.executescript(dump())


async def migrate_into(path):
    _restore(path)
    async with database(f"sqlite://{path}"):
        return path


class History:
    def __init__(self, world):
        if not (path := sqlite_path(world.database_url)):
            pytest.skip("the stored formats are SQLite dumps")
        self.world, self.path = world, path
        self.players, self.chats = {}, {}

    async def open(self, migrated=None):
        """`migrated` is a file that `migrate_into` has made, to spare doing it again."""
        world, telegram, known = self.world, self.world.telegram, recorded("telegram.json")
        for name, (player_id, language) in known["players"].items():
            player = self.players[name] = Player(world, player_id - FIRST_PLAYER, name, language)
            player.chat.members[BOT] = "member"
            self.chats[name] = player.chat
        for title, (chat_id, admin, *others) in known["groups"].items():
            members = {self.players[admin]: "creator", BOT: "member"} | {self.players[n]: "member" for n in others}
            self.chats[title] = telegram.chats[chat_id] = Chat(chat_id, "supergroup", title, members)
        for file_id, (name, content) in known["files"].items():
            telegram.documents[file_id] = Document(file_id, name, content.encode())
        if migrated:
            shutil.copy(migrated, self.path)
        else:
            _restore(self.path)
        for chat_id, message_id in self.rows("SELECT chat_id, message_id FROM posts WHERE message_id"):
            self.old_message(telegram.chats[chat_id], message_id)
        telegram.next_update_id = 1_000_000
        world.set_time(datetime.fromtimestamp(known["now"], UTC))
        await world.start()
        return self

    def rows(self, query):
        with closing(sqlite3.connect(self.path)) as connection:
            connection.row_factory = sqlite3.Row
            return connection.execute(query).fetchall()

    def old_message(self, chat, message_id, text="…"):
        return chat.messages.setdefault(message_id, Message(message_id, chat, BOT, 1, Node(children=[text])))

    async def act(self, step):
        """Takes a recorded step. Gives what came of it, in terms that no rewording changes, and all that was said."""
        player, chat = self.players[step["who"]], self.chats[step["where"]]
        message = self._message(chat, step)
        shown, facts, toast = set(self.world.everything_shown()), self._facts(), ""
        if "press" in step:
            toast = await player.press(Key(message, step["press"]))
        else:
            file = ("file.csv", step["file"].encode()) if "file" in step else None
            await player.say(step.get("say", step.get("answer")), chat, reply_to=message, file=file)
        drawn = [
            message
            for each in self.world.telegram.chats.values()
            for message in each.from_bot
            if (message.id, str(message)) not in shown
        ]
        data = [key.get("callback_data", "") for message in drawn for row in message.keyboard for key in row]
        effects = {
            "stored": _changes(facts, self._facts()),
            "offers": [offer for each in data for offer in _as_offered(each)],
            "files": [message.document.name for message in drawn if message.document],
            "writes": bool(drawn),
            "toasts": bool(toast),
        }
        return effects, "\n".join([toast, *(message.text for message in drawn)])

    def _message(self, chat, step):
        """The one that is pressed or replied to."""
        if "message" in step:
            return self.old_message(chat, step["message"], step.get("asked", "…"))
        if "answer" in step:
            return [message for message in chat.from_bot if message.force_reply][-1]
        if "press" in step:
            holding = [each for each in chat.from_bot if f"'{step['press']}'" in str(each.keyboard)]
            return holding[-1] if holding else chat.last
        return None

    def _facts(self):
        return {
            table: {
                str(row["id"]): {key: _parsed(value) for key, value in dict(row).items() if key != "id"}
                for row in self.rows(f"SELECT id, {columns} FROM {table}")
            }
            for table, columns in _FACTS.items()
        }


def _as_offered(data):
    """Today's button may carry more arguments after those that the release gave it."""
    route, *arguments = data.split(":")
    if route in _BY_CHANCE:
        return [route]
    if route == "rank":
        # The one ceremony, which asks for the name first, is offered in place of the warrior's.
        return [":".join([arguments[2], *arguments[:2]])]
    return [":".join([route, *arguments[:count]]) for count in range(len(arguments), 1, -1)] or [data]


def _parsed(value):
    return json.loads(value) if isinstance(value, str) and value.startswith("{") else value


def _changes(before, after):
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    keys = (key for key in before | after if before.get(key) != after.get(key))
    return {key: _changes(before.get(key), after.get(key)) for key in keys}


def within(actual, expected):
    """`actual` without what the release did not have: later versions may store and offer more."""
    if isinstance(actual, dict) and isinstance(expected, dict):
        return {key: within(actual.get(key), value) for key, value in expected.items()}
    if isinstance(actual, list) and isinstance(expected, list):
        return [value for value in expected if any(within(each, value) == value for each in actual)]
    return actual


def refusals_in(text):
    """The keys of the refusals and apologies that a text holds, by today's wording."""
    return [key for words, key in _refusals().items() if words in text]


@cache
def _refusals():
    found = {}
    for source in (source for language in LANGUAGES for source in sources(language).values()):
        for entry in re.findall(r"^[\w-]*refused-[\w-]+ =.*(?:\n .*)*", source, re.MULTILINE):
            (message,) = parse(entry, with_spans=False).body
            pieces = [each.value for each in message.value.elements if isinstance(each, ftl.TextElement)]
            if len(words := max(pieces, key=len, default="")) >= 15:
                found[words] = message.id.name
    return found


def by_name(document, names):
    """With each character's name in place of its uid, as the first formats had it."""
    return json.loads(UID.sub(lambda uid: names.get(uid[0], uid[0]), json.dumps(document)))

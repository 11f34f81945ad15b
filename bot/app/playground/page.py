"""The chat page's server: what the browser reads, and what its players do."""

import asyncio
import re
from contextlib import suppress
from dataclasses import asdict
from datetime import timedelta
from importlib.resources import files
from typing import Protocol
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import Base64Bytes, BaseModel, Field, ValidationError

from bot.app.playground.api import BotApi
from bot.app.playground.chats import BOT, Chat, Message, User
from bot.app.playground.ephemeral import EphemeralMessage
from bot.app.playground.markup import Json
from bot.render.texts import LANGUAGES, Texts

SHOWN_MESSAGES = 200
FILE_MEGABYTES = 20
WAIT_SECONDS = 20
_PLAYERS = ("playground-player-1", "playground-player-2", "playground-player-3")
_GROUPS = ("playground-group", "playground-second", "playground-demo")
_DEMO_OPENING = ("/family", "/day", "/me")
_WORDS = """title private group second player hour night write send attach commands reply cancel close empty offline
    too-big only-you loses unread nowhere demo open-demo living photo"""
_START_LINK = re.compile(rf"https://t\.me/(?i:{BOT.username})\?start=([\w-]{{1,64}})", re.ASCII)
_MESSAGE_LINK = re.compile(r"https://t\.me/c/(\d{1,16})(?:/\d+)?/(\d{1,16})(?:\?.*)?", re.ASCII)
_SUPERGROUP_IDS = -(10**12)
_STATIC = {
    "": ("page.html", "text/html"),
    "page.css": ("page.css", "text/css"),
    "page.js": ("page.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class TimeMachine(Protocol):
    async def skip(self, span: timedelta, /) -> object: ...
    async def skip_to_night(self) -> object: ...


class Tables(Protocol):
    """What the bot keeps about a chat: None until it has a table."""

    async def language(self, chat_id: int, /) -> str | None: ...
    async def next_night(self, chat_id: int, /) -> int | None: ...
    async def fill(self, group: Chat, language: str, /) -> None:
        """Gives it a table with a past."""


class Seat(BaseModel):
    """Who is at the page, and in which of their chats."""

    language: str = Field(pattern=f"^({'|'.join(LANGUAGES)})$")
    player: int = Field(ge=0, lt=len(_PLAYERS))
    group: bool
    second: bool = False
    """Of the two groups."""
    demo: bool = False
    """A third, which has been playing for some moons."""


class Looking(Seat):
    seen: int = -1
    back_to: int | None = None
    """A linked message, which is shown however old it is."""


class Saying(Seat):
    text: str = Field(max_length=4096)
    reply_to: int | None = None
    file_name: str | None = Field(None, max_length=255)
    file: Base64Bytes = b""


class Pressing(Seat):
    message: int
    data: str = Field(max_length=64)


class _Following(Seat):
    url: str


class _Switching(Seat):
    loses: bool


class Page:
    def __init__(self, api: BotApi, time: TimeMachine, tables: Tables | None = None) -> None:
        self._api = api
        self._telegram = api.telegram
        self._time, self._tables = time, tables
        self._players = [User(number, "") for number, _ in enumerate(_PLAYERS, 100)]
        for player in self._players:
            # So that writing to one who has never written gets Telegram's 403, whether or not they have looked there.
            self._telegram.private_chat(player)
        self._groups = [self._telegram.group("", *self._players, kind="supergroup") for _ in _GROUPS]
        # An admin of one group who is none in the other.
        self._groups[1].members[self._players[1]] = "administrator"
        self._translate(LANGUAGES[0])
        self._met: set[User] = set()
        """By the bot, which takes a player's language from Telegram only once."""
        self._last_read: dict[User, int] = {}
        self._demo: asyncio.Task[None] | None = None

    def application(self) -> web.Application:
        app = web.Application(middlewares=[_guard], client_max_size=2 * FILE_MEGABYTES * 2**20)
        app.router.add_get("/state", self._state)
        app.router.add_get("/files/{id}", self._file)
        app.router.add_post("/say", self._say)
        app.router.add_post("/press", self._press)
        app.router.add_post("/follow", self._follow)
        app.router.add_post("/client", self._switch_client)
        app.router.add_post("/language", self._switch_language)
        app.router.add_post("/skip/{span:hour|night}", self._skip)
        for path in _STATIC:
            app.router.add_get(f"/{path}", _static)
        return app

    def _translate(self, language: str) -> None:
        """The people and the groups stay who they are."""
        texts = Texts(language)
        for player, key in zip(self._players, _PLAYERS, strict=True):
            player.language, player.name = language, texts.plain(key)
            self._telegram.private_chat(player).title = player.name
        for group, key in zip(self._groups, _GROUPS, strict=True):
            group.title = texts.plain(key)

    def _seated(self, seat: Seat) -> tuple[User, Chat]:
        self._translate(seat.language)
        user, group = self._players[seat.player], self._groups[-1 if seat.demo else seat.second]
        if seat.group and seat.demo:
            self._demo = self._demo or asyncio.create_task(self._open_demo(user, group, seat.language))
        elif seat.group and BOT not in group.members:
            self._telegram.set_bot_status(group, "member", user)
        if seat.group or self._telegram.private_chat(user).messages:
            self._met.add(user)
        return user, group if seat.group else self._telegram.private_chat(user)

    async def _open_demo(self, user: User, group: Chat, language: str) -> None:
        if self._tables:
            await self._tables.fill(group, language)
        self._telegram.set_bot_status(group, "member", user, notify=False)
        for command in _DEMO_OPENING:
            answers = len(group.from_bot)
            self._telegram.say(user, group, command)
            await self._telegram.until(lambda: group.from_bot[answers:])  # noqa: B023

    def _on_screen(self, user: User, chat: Chat, message_id: int | None) -> Message | None:
        return next((each for each in self._telegram.ephemeral.seen_by(user, chat) if each.id == message_id), None)

    def _unread(self, user: User) -> int:
        last_read = self._last_read.get(user, 0)
        return sum(message.id > last_read for message in self._telegram.private_chat(user).from_bot)

    async def _state(self, request: web.Request) -> web.Response:
        looking = Looking.model_validate(dict(request.query))
        user, chat = self._seated(looking)
        with suppress(TimeoutError):
            async with asyncio.timeout(WAIT_SECONDS):
                await self._telegram.until(lambda: self._telegram.version != looking.seen)
        if not looking.group and self._unread(user):
            self._last_read[user] = chat.last.id
            # Another tab may be showing the count.
            self._telegram.announce_change()
        # Read first: a change made while the bot is asked must wake the next poll.
        version = self._telegram.version
        spoken = await self._tables.language(chat.id) if self._tables else None
        texts = Texts(looking.language)
        screen = self._telegram.ephemeral.seen_by(user, chat)
        state = {
            "version": version,
            "now": self._telegram.now(),
            "fileLimit": FILE_MEGABYTES * 2**20,
            "words": {word: texts.plain(f"playground-{word}", megabytes=FILE_MEGABYTES) for word in _WORDS.split()},
            "players": [texts.plain(key) for key in _PLAYERS],
            "commands": self._api.methods.menu(chat, spoken or looking.language),
            "demoOpen": bool(self._demo and self._demo.done()),
            "unread": [self._unread(player) for player in self._players],
            "loses": self._telegram.ephemeral.modes.get(user) == "lost",
            "messages": [_shown(message, user, screen) for message in _recent(screen, looking.back_to)],
        }
        return web.json_response(state)

    async def _say(self, request: web.Request) -> web.Response:
        saying = Saying.model_validate_json(await request.read())
        if not saying.text.strip() and not saying.file_name:
            raise web.HTTPBadRequest(text="A message needs text or a file.")
        user, chat = self._seated(saying)
        file = (saying.file_name, saying.file) if saying.file_name else None
        reply_to = self._on_screen(user, chat, saying.reply_to)
        self._telegram.say(user, chat, saying.text.strip(), reply_to=reply_to, file=file)
        return web.json_response({})

    async def _press(self, request: web.Request) -> web.Response:
        pressing = Pressing.model_validate_json(await request.read())
        user, chat = self._seated(pressing)
        if not (message := self._on_screen(user, chat, pressing.message)):
            raise web.HTTPNotFound(text=Texts(pressing.language).plain("playground-gone"))
        press = self._telegram.press(user, message, pressing.data)
        with suppress(TimeoutError):
            async with asyncio.timeout(WAIT_SECONDS):
                await self._telegram.until(lambda: press.toast is not None)
        return web.json_response({"toast": press.toast, "alert": press.alert})

    async def _follow(self, request: web.Request) -> web.Response:
        """Answers with the chat that a link opens, or with null."""
        following = _Following.model_validate_json(await request.read())
        user, _ = self._seated(following)
        if start := _START_LINK.fullmatch(following.url):
            self._telegram.say(user, self._telegram.private_chat(user), f"/start {start[1]}")
            return web.json_response({"group": False})
        link = _MESSAGE_LINK.fullmatch(following.url)
        for at, group in enumerate(self._groups):
            if link and _SUPERGROUP_IDS - int(link[1]) == group.id:
                return web.json_response({"group": True, "second": at == 1, "demo": at == 2, "message": int(link[2])})
        return web.json_response(None)

    async def _switch_client(self, request: web.Request) -> web.Response:
        switching = _Switching.model_validate_json(await request.read())
        user, _ = self._seated(switching)
        self._telegram.ephemeral.modes[user] = "lost" if switching.loses else "shown"
        for group in self._groups if switching.loses else ():
            self._telegram.ephemeral.vanish(user, group)
        self._telegram.announce_change()
        return web.json_response({})

    async def _switch_language(self, request: web.Request) -> web.Response:
        seat = Seat.model_validate_json(await request.read())
        user, chat = self._seated(seat)
        if user in self._met:
            self._telegram.say(user, chat, f"/lang {seat.language}")
        return web.json_response({})

    async def _skip(self, request: web.Request) -> web.Response:
        _, chat = self._seated(Seat.model_validate_json(await request.read()))
        if request.match_info["span"] == "hour":
            skip = self._time.skip(timedelta(hours=1))
        elif self._tables and (night := await self._tables.next_night(chat.id)):
            skip = self._time.skip(timedelta(seconds=max(0, night - self._telegram.now()) + 1))
        else:
            skip = self._time.skip_to_night()
        # Shielded: a closed tab must not cancel the bot in the middle of a transaction.
        await asyncio.shield(skip)
        self._telegram.announce_change()
        return web.json_response({})

    async def _file(self, request: web.Request) -> web.Response:
        if not (document := self._telegram.documents.get(request.match_info["id"])):
            raise web.HTTPNotFound
        disposition = f"attachment; filename*=UTF-8''{quote(document.name, safe='')}"
        # A browser tells one kind of picture from another by itself.
        kind = "image/png" if document.is_photo else "application/octet-stream"
        return web.Response(body=document.content, content_type=kind, headers={"Content-Disposition": disposition})


def _place(message: Message) -> int:
    return (message.replaces or message).id if isinstance(message, EphemeralMessage) else message.id


def _recent(screen: list[Message], back_to: int | None) -> list[Message]:
    older, newer = screen[:-SHOWN_MESSAGES], screen[-SHOWN_MESSAGES:]
    return [message for message in older if back_to and _place(message) >= back_to] + newer


def _shown(message: Message, viewer: User, screen: list[Message]) -> Json:
    return {
        "id": message.id,
        "place": _place(message),
        "ephemeral": isinstance(message, EphemeralMessage),
        "sender": message.sender.name,
        "mine": message.sender is viewer,
        "fromBot": message.sender is BOT,
        "body": asdict(message.body),
        "keyboard": message.keyboard,
        "quote": message.reply_to and message.reply_to.text[:80],
        "asks": message.force_reply and _is_asked(viewer, message, screen),
        "file": (file := message.document) and {"id": file.id, "name": file.name, "isPhoto": file.is_photo},
    }


def _is_asked(viewer: User, question: Message, screen: list[Message]) -> bool:
    """A question stays open until its reader next writes."""
    if question.mentions and viewer.id not in question.mentions:
        return False
    return not any(later.sender is viewer and later.id > question.id for later in screen)


async def _static(request: web.Request) -> web.Response:
    name, content_type = _STATIC[request.path.removeprefix("/")]
    return web.Response(text=files(__package__).joinpath("static", name).read_text("utf-8"), content_type=content_type)


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Other sites open in the same browser can reach loopback too, so only this page is served."""
    own_origin = f"http://{request.host}"
    if (
        request.host.partition(":")[0] not in ("127.0.0.1", "localhost")
        or request.headers.get("Origin", own_origin if request.method == "GET" else None) != own_origin
    ):
        raise web.HTTPForbidden(text="The playground answers only its own page, at 127.0.0.1 or localhost.")
    try:
        response = await handler(request)
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors())
        raise web.HTTPBadRequest(text="; ".join(problems)) from None
    response.headers.update(_HEADERS)
    return response

"""The Bot API has a made-up name here, which only the test's own proxy knows, as the stand-in on loopback."""

import asyncio
import base64
import socket
from contextlib import suppress
from io import BytesIO
from urllib.parse import quote, urlsplit

import pytest
from aiogram.exceptions import TelegramNetworkError
from aiogram.types import BufferedInputFile
from aiohttp import ClientError

from bot.config import Settings, SetupError
from bot.telegram.client import connected
from bot.telegram.proxy import proxy_for
from bot.telegram.session import call
from tests.operations.helping import eventually, free_port
from tests.operations.machine import clear_environment

NAME = "bot-api.test"
USER, PASSWORD = "ann", "hunter2/@#"
each_scheme = pytest.mark.parametrize("scheme", ["http", "socks5", "socks5h"])


class LoopbackProxy:
    """Speaks HTTP CONNECT and SOCKS5, and connects only to the stand-in."""

    def __init__(self, api_port):
        self.api_port, self.port = api_port, None
        self.tunnels, self.down = 0, False
        self.writers, self.tasks = [], []

    def url(self, scheme, password=PASSWORD):
        return f"{scheme}://{USER}:{quote(password, safe='')}@127.0.0.1:{self.port}"

    def go_down(self):
        self.down = True
        for writer in self.writers:
            writer.close()

    async def serve(self, reader, writer):
        self.writers.append(writer)
        self.tasks.append(asyncio.current_task())
        with suppress(OSError, asyncio.IncompleteReadError):
            greet = self.socks if await reader.readexactly(1) == b"\5" else self.http
            if not self.down and await greet(reader, writer):
                self.tunnels += 1
                api_reader, api_writer = await asyncio.open_connection("127.0.0.1", self.api_port)
                await asyncio.gather(pipe(reader, api_writer), pipe(api_reader, writer))
        writer.close()

    async def http(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        welcome = f" {NAME}:80 ".encode() in head and base64.b64encode(f"{USER}:{PASSWORD}".encode()) in head
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n" if welcome else b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
        return welcome

    async def socks(self, reader, writer):
        async def counted():
            return (await reader.readexactly((await reader.readexactly(1))[0])).decode()

        await counted()
        writer.write(b"\5\2")
        await reader.readexactly(1)
        if (await counted(), await counted()) != (USER, PASSWORD):
            writer.write(b"\1\1")
            return False
        writer.write(b"\1\0")
        asked = await reader.readexactly(4), await counted(), await reader.readexactly(2)
        writer.write(b"\5\0\0\1" + bytes(6))
        return asked == (b"\5\1\0\3", NAME, b"\0\x50")


async def pipe(reader, writer):
    with suppress(OSError):
        while chunk := await reader.read(65536):
            writer.write(chunk)
    writer.close()


@pytest.fixture(autouse=True)
def nothing_is_looked_up(monkeypatch, tmp_path):
    clear_environment(monkeypatch, tmp_path)
    real, asked = socket.getaddrinfo, []

    def loopback_only(host, *details, **options):
        if host != "127.0.0.1":
            asked.append(host)
            raise socket.gaierror(socket.EAI_NONAME, "not in a test")
        return real(host, *details, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    yield
    assert not asked


@pytest.fixture
async def proxy(stopped_world):
    proxy = LoopbackProxy(urlsplit(stopped_world.api_url).port)
    async with await asyncio.start_server(proxy.serve, "127.0.0.1", 0) as server:
        proxy.port = server.sockets[0].getsockname()[1]
        yield proxy
        await stopped_world.stop()
        proxy.go_down()
        await asyncio.gather(*proxy.tasks)


def through(url, setting="proxy_url"):
    return {"telegram_api_url": f"http://{NAME}", setting: url}


@each_scheme
async def test_calls_uploads_and_downloads_go_through_the_proxy(stopped_world, proxy, scheme):
    world, ann = stopped_world, stopped_world.user()
    await ann.say("Hello")
    async with connected(world.settings(**through(proxy.url(scheme)))) as bot:
        assert (await call(bot, "sendMessage", chat_id=ann.id, text="Hi"))["text"] == "Hi"
        sent = await bot.send_document(ann.id, BufferedInputFile(b"Fern", "cat.txt"))
        assert (await bot.download(sent.document)).read() == b"Fern"
    assert proxy.tunnels


async def test_https_proxy_counts_without_proxy_url(stopped_world, proxy, monkeypatch):
    monkeypatch.setenv("https_proxy", proxy.url("http"))
    await stopped_world.start(telegram_api_url=f"http://{NAME}")
    assert await stopped_world.user().say("/help")


async def test_loopback_is_reached_directly(stopped_world, proxy):
    await stopped_world.start(proxy_url=proxy.url("socks5"))
    assert await stopped_world.user().say("/help")
    assert not proxy.writers


@each_scheme
async def test_a_wrong_password_is_told_and_not_shown(stopped_world, proxy, scheme):
    with pytest.raises(SetupError, match=r"the proxy .* refuses.*password in PROXY_URL") as raised:
        await stopped_world.start(**through(proxy.url(scheme, "wrong-secret")))
    assert "wrong-secret" not in str(raised.value)


async def test_a_proxy_that_is_not_there_is_named(stopped_world):
    address = f"127.0.0.1:{free_port()}"
    with pytest.raises(SetupError, match=f"{address} does not answer.*HTTPS_PROXY") as raised:
        await stopped_world.start(**through(f"ann:hunter2@{address}", "https_proxy"))
    assert "hunter2" not in str(raised.value)


@each_scheme
async def test_a_failing_proxy_raises_what_a_failing_network_does(stopped_world, proxy, scheme):
    async with connected(stopped_world.settings(**through(proxy.url(scheme)))) as bot:
        proxy.go_down()
        await bot.session.close()
        for request in (bot.get_me, lambda: call(bot, "getMe")):
            with pytest.raises(TelegramNetworkError):
                await request()
        with pytest.raises(ClientError):
            await bot.download_file("documents/file1", BytesIO())


async def test_a_message_outlasts_an_outage_of_the_proxy(stopped_world, proxy, caplog):
    world, ann = stopped_world, stopped_world.user()
    await world.start(**through(proxy.url("socks5")))
    world.api.fail("sendMessage", times=1000)
    world.telegram.say(ann, ann.chat, "/help")
    await eventually(lambda: world.api.calls["sendMessage"])
    proxy.go_down()
    world.api.recover()
    await eventually(lambda: any("tried again" in line and "the proxy" in line for line in caplog.messages))
    proxy.down = False
    await world.quiet()
    assert len(ann.chat.from_bot) == 1
    assert "hunter2" not in caplog.text


@pytest.mark.parametrize(
    ("api", "given", "chosen"),
    [
        (NAME, {"proxy_url": "SOCKS5://a.test", "https_proxy": "http://b.test:1"}, "socks5://a.test:1080"),
        (NAME, {"proxy_url": "a.test:3128", "no_proxy": "*"}, "http://a.test:3128"),
        (NAME, {"https_proxy": "http://b.test:1/", "no_proxy": "api.test"}, "http://b.test:1"),
        (NAME, {"https_proxy": "http://b.test:1", "no_proxy": "other, .test"}, "None"),
        ("localhost:8081", {"https_proxy": "not even an address://"}, "None"),
        ("[::1]:8081", {"proxy_url": "http://a.test:1"}, "None"),
        ("127.0.0.2", {"proxy_url": "http://a.test:1"}, "None"),
    ],
)
def test_which_proxy_applies(api, given, chosen):
    assert str(proxy_for(Settings(telegram_api_url=f"http://{api}", **given))) == chosen


@pytest.mark.parametrize(
    "url",
    [
        "ftp://u:1234@a.test:1",
        "http://u:1234/x@a.test:1",
        "http://u:1234@a.test:x",
        "socks5://u:я1234@a.test",
        "http://",
    ],
)
def test_an_unusable_proxy_address_is_refused_without_its_password(url):
    with pytest.raises(SetupError, match=r"PROXY_URL.*socks5://host:port") as raised:
        proxy_for(Settings(**through(url)))
    assert "1234" not in str(raised.value)

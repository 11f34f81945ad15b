"""The proxy to Telegram: which one applies, and connections through it."""

import ssl
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Any
from urllib.parse import unquote, urlsplit

import certifi
from aiohttp import ClientConnectionError
from aiohttp.connector import Connection
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError, ProxyType

from bot.config import Settings, SetupError

_SCHEMES = {"http": (ProxyType.HTTP, 80), "socks5": (ProxyType.SOCKS5, 1080), "socks5h": (ProxyType.SOCKS5, 1080)}


@dataclass(frozen=True)
class Proxy:
    setting: str
    """The variable that names it."""
    scheme: str
    host: str
    port: int
    username: str = field(repr=False)
    password: str = field(repr=False)

    def __str__(self) -> str:
        return f"{self.scheme}://{self.host}:{self.port}"

    def connector(self) -> ProxyConnector:
        return _Connector(self)


def proxy_for(settings: Settings) -> Proxy | None:
    """None if the Bot API is reached directly. Raises SetupError."""
    try:
        host = (urlsplit(settings.telegram_api_url).hostname or "").rstrip(".")
    except ValueError:
        raise SetupError("TELEGRAM_API_URL cannot be read. Write it as http://host:port.") from None
    if settings.proxy_url:
        proxy = _parsed("PROXY_URL", settings.proxy_url.get_secret_value())
        return None if _is_loopback(host) else proxy
    if settings.https_proxy and not _is_loopback(host) and not _is_listed(host, settings.no_proxy):
        return _parsed("HTTPS_PROXY", settings.https_proxy.get_secret_value())
    return None


def _parsed(setting: str, address: str) -> Proxy:
    unreadable = SetupError(
        f"{setting} names no proxy that Turnkeeper can use. Write it as http://host:port or socks5://host:port, with "
        "user:password@ before the host if it needs them. Those must be ASCII, with signs such as / and # written "
        "as %2F and %23. MTProto proxies do not carry the Bot API."
    )
    try:
        parts = urlsplit(address if "://" in address else f"http://{address}")
        port = parts.port or _SCHEMES[parts.scheme][1]
    except (ValueError, KeyError):
        raise unreadable from None
    username, password = unquote(parts.username or ""), unquote(parts.password or "")
    # A sign in the password can end the host early, and a part of the password would then be shown as the port.
    cut_short = parts.path.strip("/") or parts.query or parts.fragment
    if parts.scheme not in _SCHEMES or not parts.hostname or cut_short or not (username + password).isascii():
        raise unreadable
    return Proxy(setting, parts.scheme, parts.hostname, port, username, password)


def _is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def _is_listed(host: str, no_proxy: str) -> bool:
    names = (name.strip(" .").lower() for name in no_proxy.split(","))
    return any(name in ("*", host) or host.endswith(f".{name}") for name in names)


class _ProxyFailure(ClientConnectionError):
    """One of aiohttp's errors, which aiogram and every caller know as trouble with the network."""


class _Connector(ProxyConnector):
    def __init__(self, proxy: Proxy) -> None:
        # The proxy looks names up, since where Telegram is blocked its name often is too.
        # aiogram trusts certifi's roots only on direct connections, and some systems give Python no others.
        trusted = ssl.create_default_context(cafile=certifi.where())
        kind = _SCHEMES[proxy.scheme][0]
        super().__init__(proxy.host, proxy.port, kind, proxy.username, proxy.password, rdns=True, ssl=trusted)
        self._named = f"the proxy {proxy}"

    async def connect(self, *arguments: Any, **options: Any) -> Connection:
        try:
            return await super().connect(*arguments, **options)
        except (ProxyConnectionError, ProxyTimeoutError):
            raise _ProxyFailure(f"{self._named} does not answer") from None
        except ProxyError as error:
            raise _ProxyFailure(f"{self._named} refuses: {error}") from None
        except ValueError as error:
            if isinstance(error, ssl.SSLError):
                raise
            # Its text may quote the password.
            raise _ProxyFailure(f"{self._named} cannot be given this user and password") from None

"""Sentences, from the Fluent files in `locales/`."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentInt
from markupsafe import Markup, escape

from locales import LANGUAGES as LANGUAGES

_READ_RUSSIAN = ("ru", "be", "kk", "ky")

Argument = int | str


class TextError(Exception):
    """A message or one of its arguments is missing. Fluent itself would pass over it in silence."""


class Texts:
    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, key: str, /, **arguments: Argument) -> Markup:
        """HTML for a message. Arguments are text unless they are Markup."""
        safe = {name: str(escape(value)) if isinstance(value, str) else value for name, value in arguments.items()}
        return Markup(_formatted(self.language, key, **safe))

    def plain(self, key: str, /, **arguments: Argument) -> str:
        """For a button, a toast, or an argument of another message."""
        return _formatted(self.language, key, **arguments)

    def has(self, key: str) -> bool:
        return _bundle(self.language).has_message(key)


def language_for(telegram_code: str | None) -> str:
    return "ru" if (telegram_code or "ru").partition("-")[0].lower() in _READ_RUSSIAN else "en"


def sources(language: str) -> dict[str, str]:
    """The text of each of a language's files, by file name."""
    folder = files("locales").joinpath(language)
    return {file.name: file.read_text("utf-8") for file in folder.iterdir() if file.name.endswith(".ftl")}


class _Digits(FluentInt):
    """Picks plural forms like any number, but prints without digit grouping, and much faster."""

    def __new__(cls, value: int) -> "_Digits":
        return int.__new__(cls, value)

    def format(self, locale: Any) -> str:
        return int.__repr__(self)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for source in sources(language).values():
        bundle.add_resource(FluentResource(source))
    return bundle


@lru_cache(maxsize=8192)
def _formatted(language: str, key: str, /, **arguments: Argument) -> str:
    bundle = _bundle(language)
    if not bundle.has_message(key) or (pattern := bundle.get_message(key).value) is None:
        raise TextError(f"{language} has no message {key!r}")
    given = {name: _Digits(value) if isinstance(value, int) else value for name, value in arguments.items()}
    text, errors = bundle.format_pattern(pattern, given)
    if errors:
        raise TextError(f"{language} {key}: {errors[0]}")
    return str(text)

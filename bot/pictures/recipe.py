"""What is to be drawn, as plain data. It is cheap to make, can be stored, and is drawn in another process."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Any, TypeVar

from pydantic import validate_call
from pydantic_core import to_jsonable_python

from bot.pictures.svg import Drawing

T = TypeVar("T")
Photos = Mapping[str, bytes]
"""Players' own pictures, by Telegram's id. One that could not be fetched is missing."""


@dataclass(frozen=True)
class Recipe:
    """Of a file."""

    maker: str
    data: Any
    photos: tuple[str, ...] = ()

    @classmethod
    def of(cls, maker: Callable[[T, Photos], bytes], data: T, photos: Iterable[str | None] = ()) -> "Recipe":
        return cls(_name(maker), to_jsonable_python(data), tuple(dict.fromkeys(filter(None, photos))))

    def made(self, photos: Photos) -> bytes:
        file: bytes = _function(self.maker)(self.data, photos)
        return file


@dataclass(frozen=True)
class Sketch:
    """Of a part of a picture."""

    drawer: str
    arguments: tuple[Any, ...]
    photo: str | None = None
    """Takes the drawing's place, if it can be had."""

    @classmethod
    def of(cls, drawer: Callable[..., Drawing], *arguments: object) -> "Sketch":
        return cls(_name(drawer), tuple(to_jsonable_python(arguments)))

    def drawn(self) -> Drawing:
        drawing: Drawing = _function(self.drawer)(*self.arguments)
        return drawing


def _name(function: Callable[..., object]) -> str:
    return f"{function.__module__}:{function.__name__}"


@cache
def _function(name: str) -> Callable[..., Any]:
    """It takes JSON's values for its typed arguments."""
    function: Callable[..., Any] = resolve_name(name)
    return validate_call(getattr(function, "__wrapped__", function))

"""A button's data as a typed value, which both the button and its handler use.

aiogram's CallbackData cannot read the buttons that are already in chats: it wants every field, and no more.
"""

from dataclasses import MISSING, Field, dataclass, fields
from typing import Annotated, Any, ClassVar, Self, dataclass_transform

from bot.render.address import Address, address
from bot.render.screen import Button, Style

RowId = Annotated[int, "fits a 32-bit column"]


@dataclass_transform(frozen_default=True)
class Payload:
    """Fields are `str`, `int`, `RowId`, `bool` or, last, `tuple[str, ...]`. They travel in order, so only append."""

    route: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _fields: ClassVar[tuple[Field[Any], ...]] = ()

    def __init_subclass__(cls, route: str = "") -> None:
        if route:
            cls.route = route
        cls._fields = fields(dataclass(frozen=True)(cls))

    @classmethod
    def read(cls, target: Address) -> Self:
        """Raises a Refusal for data that no button of ours could hold."""
        return cls(*(_value(field, target, position) for position, field in enumerate(cls._fields)))

    @property
    def arguments(self) -> tuple[str, ...]:
        """Without the last ones that have their defaults."""
        words: tuple[str, ...] = ()
        wanted = False
        for field in reversed(self._fields):
            value = getattr(self, field.name)
            if wanted := wanted or value != field.default:
                words = _words(value) + words
        return words

    def button(self, label: str, owner: int | str = "", style: Style | None = None) -> Button:
        """`owner` is as in `address`."""
        return Button(label, address(self.route, *self.arguments, owner=owner), style)


def _value(field: Field[Any], target: Address, position: int) -> object:
    if position >= len(target.arguments) and field.default is not MISSING:
        return field.default
    if field.type is str:
        return target.word(position)
    if field.type == RowId:
        return target.row_id(position)
    if field.type == tuple[str, ...]:
        return target.arguments[position:]
    number = target.number(position)
    return bool(number) if field.type is bool else number


def _words(value: str | int | tuple[str, ...]) -> tuple[str, ...]:
    if isinstance(value, tuple):
        return value
    return (value if isinstance(value, str) else str(int(value)),)

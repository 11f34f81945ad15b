"""What a table may change in a system: its settings and its content."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import Field, StringConstraints

from engine.model import AS_ITSELF, Frozen, Tagged, any_of, expect
from engine.prompt import Choice
from engine.sheet import Gender, Sheet

NAME_LIMIT = 24

ContentId = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,23}$")]


class Named(Frozen):
    """A piece of content. Bundled pieces have no `name`: the locale files name them by id."""

    name: str = Field("", max_length=NAME_LIMIT)
    gender: Gender = "m"


class Titled(Named):
    """A piece that a character is called by, such as a rank."""

    feminine: str = Field("", max_length=NAME_LIMIT)
    also: tuple[Annotated[str, Field(max_length=NAME_LIMIT)], ...] = Field((), max_length=10)
    """Other words for it in a roster."""


class Content(Frozen):
    """A system's `content.toml`, or a table's additions to it. Every field is a dict by id, empty by default."""

    def merged(self, house: Self) -> Self:
        """With the house's pieces added; one with a bundled id replaces the bundled piece."""
        changes = {field: getattr(self, field) | pieces for field, pieces in house.__dict__.items() if pieces}
        return self.but(**changes) if changes else self


ContentT = TypeVar("ContentT", bound=Content)


@cache
def bundled(model: type[Content]) -> Content:
    """The `content.toml` that lies beside the module of `model`."""
    package = model.__module__.rpartition(".")[0]
    return model.model_validate(tomllib.loads(files(package).joinpath("content.toml").read_text("utf-8")))


class Rules(Tagged, Generic[ContentT]):
    """A table's version of one system. A scene keeps the copy it began with."""

    house: ContentT
    death: bool = True

    @property
    def content(self) -> ContentT:
        return self._merged

    def may_mentor(self, sheet: Sheet) -> bool:
        return False

    def may_teach(self, sheet: Sheet) -> bool:
        return not sheet.dead and self.may_mentor(sheet)

    def takes_mentor(self, sheet: Sheet) -> bool:
        return False

    @cached_property
    def _merged(self) -> ContentT:
        """Kept under a private name, which pydantic leaves out when it lists a model's fields."""
        model = type(self.house)
        return expect(model, bundled(model)).merged(self.house)

    def ensure_may_fight(self, sheet: Sheet) -> None:
        """Raise a Refusal if these rules keep such a character out of fights, however fit it is."""

    def leads(self, sheet: Sheet) -> bool:
        """Whether its rank leads a clan."""
        return False

    def but(self, **changes: Any) -> Self:
        changed = super().but(**changes)
        changed.__dict__.pop("_merged", None)
        return changed


AnyRules = Annotated[Rules[Any], any_of(Rules), AS_ITSELF]


@dataclass(frozen=True)
class Setting:
    """A field of the rules, or of a player's orders, that is set by buttons."""

    name: str
    values: tuple[int | str, ...] = (True, False)


def default_orders(orders: Iterable[Setting]) -> Choice:
    """The first value of each."""
    return {order.name: order.values[0] for order in orders}

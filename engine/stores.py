"""What a clan's characters hold in common, such as the prey pile."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from typing import Annotated, Any, Self

from engine.chronicle import Note
from engine.model import AS_ITSELF, Tagged, any_of
from engine.rules import Rules
from engine.sheet import Sheet
from engine.state import Event, Today


@dataclass(frozen=True)
class Delivery:
    """What one character brings to its stores from a scene."""

    deposit: Event
    character: str
    """Its uid, or nothing if it is gone."""
    key: str
    """No other delivery has it."""
    rules: Rules[Any]
    """The scene's, which may be older than the table's."""


class Stores(Tagged):
    """What a clan's characters of one system hold in common. It knows them by their uids."""

    tag: str = "camp"

    def with_delivery(self, delivery: Delivery, today: Today) -> Self:
        return self

    def without_delivery(self, key: str) -> Self | None:
        """None unless all that it brought is still here."""
        return None

    def without(self, characters: Set[str]) -> Self:
        """With no trace of them. What they brought stays."""
        return self

    def share_of(self, characters: Set[str]) -> Self:
        """What they brought."""
        return type(self)()

    def merged(self, other: Self) -> Self:
        """All that both hold. May raise a Refusal."""
        return self

    def less(self, other: Self) -> Self:
        """Without what the other holds too."""
        return self

    def keyed_by_uid(self, uids: Mapping[str, str], rules: Rules[Any]) -> Self:
        """Upgrades one that knew its characters by name, given the uid for each name."""
        return self


@dataclass(frozen=True)
class StoresNight:
    stores: Stores
    events: list[Event] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    """For the chronicle, and so for the day's card in place of the digest."""


@dataclass(frozen=True)
class Resident:
    """One of a clan's characters."""

    uid: str
    sheet: Sheet
    mentor: str = ""
    """A uid."""
    busy: bool = False
    """In a scene, which holds its sheet."""


@dataclass(frozen=True)
class Daybreak:
    stores: Stores
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    """By uid, only those that have changed."""
    notes: list[Note] = field(default_factory=list)
    """None at all if the clan is quiet."""


AnyStores = Annotated[Stores, any_of(Stores), AS_ITSELF]

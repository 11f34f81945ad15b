"""Which of a table's characters a file's entry is."""

from collections.abc import Iterable, Set
from typing import Generic, Protocol, TypeVar

from bot.campaign.names import name_key, spelling_key


class _Known(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


_T = TypeVar("_T", bound=_Known)


class KnownCharacters(Generic[_T]):
    """By its id, and by its name only if it has none. Nobody whose id is in the file is found by name."""

    def __init__(self, present: Iterable[_T], ids_in_file: Set[str]) -> None:
        present = list(present)
        self._by_id = {one.id: one for one in present}
        unnamed = [one for one in present if one.id not in ids_in_file]
        self._by_name = {key(one.name): one for key in (name_key, spelling_key) for one in unnamed}

    def find(self, own_id: str, name: str) -> _T | None:
        if own_id:
            return self._by_id.get(own_id)
        return self._by_name.get(spelling_key(name)) or self._by_name.get(name_key(name))

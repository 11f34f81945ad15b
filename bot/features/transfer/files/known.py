"""Which of a table's characters a file's entry is."""

from collections.abc import Iterable, Set
from typing import Generic, TypeVar

from bot.campaign.names import Names, name_key
from bot.features.transfer.files.roster.entry import Entry

_T = TypeVar("_T", bound=Entry)


class KnownCharacters(Generic[_T]):
    """By its id, or with none by its name, and then by a former one. Nobody is found for two entries."""

    def __init__(self, present: Iterable[_T], ids_in_file: Set[str], names_in_file: Iterable[str]) -> None:
        present, listed = list(present), set(map(name_key, names_in_file))
        self._by_id = {one.id: one for one in present}
        unnamed = [one for one in present if one.id not in ids_in_file]
        self._by_name = Names((one, one.name, ()) for one in unnamed)
        self._renamed = Names(
            (one, one.name, one.former_names or ()) for one in unnamed if name_key(one.name) not in listed
        )

    def find(self, own_id: str, name: str, former_names: Iterable[str] = ()) -> _T | None:
        if own_id:
            return self._by_id.get(own_id)
        found = (self._by_name.exactly(name), *map(self._renamed.exactly, (name, *former_names)))
        return next(filter(None, found), None)

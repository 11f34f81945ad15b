"""A finished scene's journal as a file. It names no player."""

from collections.abc import Sequence
from typing import Literal

from engine.model import Frozen
from engine.referee.journal import Entry

FORMAT = "turnkeeper.journal"
VERSION = 1


class JournalFile(Frozen):
    format: Literal["turnkeeper.journal"]
    version: Literal[1]
    entries: tuple[Entry, ...]


def journal_file(entries: Sequence[Entry | str]) -> bytes:
    """One entry a line, so that an entry's number finds it. An entry may be JSON already."""
    listed = ",\n".join(entry if isinstance(entry, str) else entry.model_dump_json() for entry in entries)
    return f'{{"format":"{FORMAT}","version":{VERSION},"entries":[\n{listed}\n]}}\n'.encode()

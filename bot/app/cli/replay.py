"""Play an exported journal again, and say whether it agrees with the rules."""

import argparse
import json
import sys
from pathlib import Path

from pydantic import ValidationError

from bot.decoding import encoding_of
from bot.features.log.views.journal import FORMAT, VERSION, JournalFile
from engine.catalog import kinds
from engine.referee.journal import Entry
from engine.referee.replay import Disagreement, replay

MOST_MEGABYTES = 50


class _Unreadable(Exception):
    pass


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=f"a journal from /log, of up to {MOST_MEGABYTES} MB")
    parser.epilog = "Exit status: 0 if it agrees, 1 if it differs, 2 if it cannot be read."


def main(arguments: argparse.Namespace) -> int:
    try:
        entries = _read(arguments.file)
        _check(entries)
    except _Unreadable as error:
        print(f"turnkeeper: {arguments.file}: {error}", file=sys.stderr)
        return 2
    except Disagreement as difference:
        # A name may hold letters that this terminal's encoding lacks.
        encoding = sys.stdout.encoding
        reason = difference.reason.encode(encoding, "backslashreplace").decode(encoding)
        print(f"The journal first differs at entry {difference.position}: {reason}")
        return 1
    dice = sum(len(entry.dice) for entry in entries)
    print(f"The journal agrees with the rules. Entries: {len(entries)}; dice: {dice}.")
    return 0


def _read(path: Path) -> tuple[Entry, ...]:
    document = _document(path)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _Unreadable("this is not a scene's journal; /log sends one for a finished scene")
    if document.get("version") != VERSION:
        raise _Unreadable(f"its version is {document.get('version')!r}, and this program reads version {VERSION}")
    kinds()
    try:
        entries = JournalFile.model_validate(document).entries
    except ValidationError as error:
        fault = error.errors()[0]
        raise _Unreadable(f"{_place(*fault['loc'])}: {fault['msg']}") from None
    if not entries:
        raise _Unreadable("it has no entries")
    return entries


def _place(field: int | str = "a name at its top", index: int | str = "", *within: int | str) -> str:
    return " ".join([f"entry {index + 1}", *map(str, within)]) if isinstance(index, int) else str(field)


def _document(path: Path) -> object:
    limit = MOST_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise _Unreadable(error.strerror) from None
    if len(content) > limit:
        raise _Unreadable(f"it is larger than {MOST_MEGABYTES} MB")
    try:
        return json.loads(content.decode(encoding_of(content)))
    except (ValueError, RecursionError) as error:
        raise _Unreadable(f"it is not JSON ({error}); /log sends the journal as a .json file") from None


def _check(entries: tuple[Entry, ...]) -> None:
    played, over = 0, False
    try:
        for kind, state in replay(entries):
            over = state.halted or not (kind.prompts(state) or kind.sequel(state))
            played += 1
    except Disagreement:
        raise
    except Exception as error:
        # The rules trust their input, so an entry that names a missing seat or kind can fail in any way.
        raise Disagreement(played + 1, f"the rules cannot play it ({error!r})") from error
    if not over:
        raise Disagreement(played + 1, "the journal ends, but the scene is not over")

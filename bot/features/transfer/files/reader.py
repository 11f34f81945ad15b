"""The process that reads one upload: `python -m bot.features.transfer.files.reader SECONDS MEGABYTES`.

In come a line with the file's size, a line with the `TableSnapshot`, and the file. Out goes a `Reading`, or why not.
The input then stays open for as long as the bot wants the answer.
"""

import gc
import json
import os
import sys
import threading

from bot.processes import confine

FAULTY = 10
OUT_OF_MEMORY = 11
UNCLEAR = 12
"""Exit statuses."""


def _main(seconds: int, megabytes: int) -> int:
    confine(megabytes, seconds)
    size, snapshot = int(sys.stdin.buffer.readline()), sys.stdin.buffer.readline()
    file = sys.stdin.buffer.read(size)
    threading.Thread(target=_die_with_the_bot, daemon=True).start()
    try:
        status, answer = _answer(file, snapshot)
    except MemoryError:
        return OUT_OF_MEMORY
    sys.stdout.buffer.write(answer.encode())
    sys.stdout.buffer.flush()
    return status


def _die_with_the_bot() -> None:
    """Even a bot that is killed closes its end of the pipe."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _answer(file: bytes, basis_json: bytes) -> tuple[int, str]:
    # Imported only now, under the limits. It is most of the work for a usual file, and leaves nothing to collect.
    gc.disable()
    from bot.features.transfer.files.faults import Faults
    from bot.features.transfer.files.reading import TableSnapshot, read_file
    from bot.features.transfer.files.roster.questions import Unclear
    from bot.render.texts import Texts
    from engine.catalog import systems
    from engine.refusal import Refusal

    systems()
    gc.freeze()
    gc.enable()
    snapshot = TableSnapshot.model_validate_json(basis_json)
    try:
        return 0, read_file(file, snapshot).model_dump_json()
    except Refusal as refusal:
        faults = Faults([Texts(snapshot.language).plain(refusal.key, **refusal.details)])
    except Unclear as unclear:
        return UNCLEAR, json.dumps([unclear.question, unclear.answers, unclear.likeliest, unclear.step])
    except Faults as found:
        faults = found.shortened()
    return FAULTY, json.dumps([faults.found, faults.more])


if __name__ == "__main__":
    # Not sys.exit: freeing what was read takes time, and serves nobody.
    os._exit(_main(*map(int, sys.argv[1:])))

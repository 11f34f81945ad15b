"""Runs one fuzzer, looking for exceptions and for time that grows faster than the input."""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from pathlib import Path

from tests.fuzz.parsers import PARSERS
from tests.fuzz.search import Findings, search

_MOST_MEMORY = 2 * 2**30


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("name", choices=[*PARSERS, "buttons"])
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    arguments = parser.parse_args()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    chance, findings, turns = random.Random(arguments.seed), Findings(), _turns_within(60 * arguments.minutes)
    if arguments.name == "buttons":
        from tests.fuzz.buttons import search_in_new_worlds

        asyncio.run(search_in_new_worlds(chance, turns, findings))
    else:
        search(PARSERS[arguments.name](), chance, turns, findings, timed=True)
    print(f"{arguments.name}, seed {arguments.seed}: {findings}")
    folder = Path(tempfile.mkdtemp(prefix="fuzz-")) if findings.inputs else None
    for number, (what, data) in enumerate(findings.inputs.items(), 1):
        (folder / str(number)).write_bytes(data)
        print(f"- {what}\n  input: {folder / str(number)}")
    return bool(findings.inputs)


def _turns_within(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        yield


if __name__ == "__main__":
    sys.exit(main())

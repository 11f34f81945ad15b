"""Feeds a parser changed copies of good inputs."""

import gc
import signal
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tests.fuzz.mutation import mutated, pump

_HUNG_AFTER = 20
_NOTICEABLE = 0.05
"""Seconds of CPU. Shorter times are mostly noise."""
_GROWTH = 4
_TOO_STEEP = 9
"""For an input 4 times as long, linear time grows 4 times, and quadratic time 16 times."""


@dataclass(frozen=True)
class Parser:
    read: Callable[[bytes], bool]
    """Says whether the input was accepted. Whatever it raises is a finding."""
    seeds: Sequence[bytes]
    words: Sequence[str]
    reshaped: Callable | None = None
    """Changes a seed's values, keeping it well formed."""
    pumped_size: int = 20_000


@dataclass
class Findings:
    tried: int = 0
    accepted: int = 0
    pumped: int = 0
    inputs: dict[str, bytes] = field(default_factory=dict)
    """The first input for each finding."""

    def __str__(self):
        return f"{self.tried} inputs tried, {self.accepted} accepted, {self.pumped} pumped; {len(self.inputs)} findings"


class _Hung(BaseException):
    """Not an Exception, which a parser may catch."""


def search(parser, chance, turns, findings, timed=False):
    """When `timed`, half of the time goes to pumping."""
    start, pumping = time.process_time(), 0
    for _ in turns:
        data = chance.choice(parser.seeds)
        if parser.reshaped and chance.random() < 0.7:
            data = parser.reshaped(data, chance)
        elif chance.random() < 0.95:
            data = mutated(data, parser.words, chance)
        findings.tried += 1
        findings.accepted += _accepts(parser, data, findings, timed)
        if timed and pumping < (time.process_time() - start) / 2:
            began = time.process_time()
            _compare_sizes(parser, *pump(chance.choice([data, *parser.seeds]), parser.words, chance), findings)
            pumping += time.process_time() - began


def _compare_sizes(parser, piece, grown, findings):
    findings.pumped += 1
    small, large = grown(parser.pumped_size), grown(parser.pumped_size * _GROWTH)

    def is_steep():
        slow = _seconds(parser, large, findings)
        return slow > _NOTICEABLE and slow > _TOO_STEEP * _seconds(parser, small, findings)

    if all(is_steep() for _ in range(3)):
        findings.inputs.setdefault(f"time grows faster than the input when {piece!r} is repeated", large)


def _seconds(parser, data, findings):
    gc.disable()
    began = time.process_time()
    _accepts(parser, data, findings, timed=True)
    gc.enable()
    return time.process_time() - began


def _accepts(parser, data, findings, timed):
    try:
        with _alarm(timed):
            return parser.read(data)
    except (Exception, _Hung) as error:
        frame = traceback.extract_tb(error.__traceback__)[-2 if isinstance(error, _Hung) else -1]
        findings.inputs.setdefault(f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}", data)
        return False


@contextmanager
def _alarm(wanted):
    def ring(*_):
        raise _Hung

    if not (wanted and hasattr(signal, "SIGPROF")):
        yield
        return
    signal.signal(signal.SIGPROF, ring)
    signal.setitimer(signal.ITIMER_PROF, _HUNG_AFTER)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)

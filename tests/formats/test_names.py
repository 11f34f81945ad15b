"""Whatever a release offered by name is still there, and takes the same arguments."""

import sys
from pathlib import Path
from types import ModuleType

import pytest

from tests.formats.names import breaks

LISTING = Path(__file__).with_name("released") / "names.txt"


def test_every_released_name_is_still_served():
    lines = LISTING.read_text("utf-8").splitlines()
    assert {"module engine.advance", "command hunt", "cli simulate --seed", "setting BOT_TOKEN"} < set(lines)
    assert list(breaks(lines)) == []


@pytest.mark.parametrize(
    "lines",
    [
        ["module engine.nowhere", "    anything"],
        ["module engine.dice", "    LoadedDice"],
        ["module engine.dice", "    LiveDice.juggle(self)"],
        ["module engine.state", "    Seat.cushion"],
        ["module engine.rules", "    NAME_LIMIT()"],
        ["command juggle"],
        ["button juggle"],
        ["answer juggle"],
        ["cli simulate --juggle"],
        ["setting JUGGLE"],
    ],
    ids=lambda lines: lines[-1].strip(),
)
def test_a_name_that_is_gone_is_noticed(lines):
    assert len(list(breaks(lines))) == 1


@pytest.mark.parametrize(
    ("today", "kept"),
    [
        (lambda seat, dice=0, *, held=0: 0, True),
        (lambda seat, dice=0, more=0, held=0: 0, True),
        (lambda *given, **named: 0, True),
        (lambda seat, dice, *, held=0: 0, False),
        (lambda dice=0, seat=0, *, held=0: 0, False),
        (lambda place, dice=0, *, held=0: 0, False),
        (lambda seat, *, dice=0, held=0: 0, False),
        (lambda seat, dice=0: 0, False),
        (lambda seat, dice=0, *, held=0, more: 0, False),
    ],
)
def test_a_lazily_served_function_must_take_the_old_calls(monkeypatch, today, kept):
    module = ModuleType("lazy")
    module.__getattr__ = lambda name: today if name == "play" else getattr(object(), name)
    monkeypatch.setitem(sys.modules, "lazy", module)
    assert (not list(breaks(["module lazy", "    play(seat, dice=..., *, held=...)"]))) == kept

"""A short, repeatable run of each fuzzer. `python -m tests.fuzz` runs one for longer, and times it too."""

import random

import pytest

from tests.fuzz import buttons
from tests.fuzz.parsers import PARSERS
from tests.fuzz.search import Findings, Parser, search

TURNS = {"dice": 2000, "csv": 100, "xlsx": 30, "house": 50, "table": 80, "journal": 40}


@pytest.mark.parametrize("name", PARSERS)
def test_a_parser_accepts_or_refuses_and_never_fails(name):
    search(PARSERS[name](), random.Random(1), range(TURNS[name]), findings := Findings())
    assert findings.inputs == {}
    assert 0 < findings.accepted < findings.tried


async def test_no_button_data_logs_an_error(world):
    await buttons.search(world, random.Random(1), range(100), findings := Findings())
    assert findings.inputs == {}
    assert 0 < findings.accepted < findings.tried


def test_a_parser_that_fails_is_found_out():
    search(Parser(lambda data: int(data) > 0, [b"12"], ["x"]), random.Random(1), range(50), findings := Findings())
    assert [what.split()[0] for what in findings.inputs] == ["ValueError"]

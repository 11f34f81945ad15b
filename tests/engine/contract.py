"""What a kind gives the contract suite. Each `tests/engine/<system>/*_contract.py` has a list `CONTRACTS`."""

from collections.abc import Callable
from dataclasses import dataclass, field

from hypothesis import strategies as st

from engine.length import LENGTHS
from engine.rules import NAME_LIMIT

LONGEST_NAME = "🐈" * NAME_LIMIT


@dataclass(frozen=True)
class Contract:
    kind: str
    setups: st.SearchStrategy
    conserved: Callable
    """Asserts what must hold between a state and the one after a single journal entry: (before, after, entry)."""
    sheets: st.SearchStrategy
    """Fit sheets, for latecomers and the GM's edits."""
    most_moves: int = 2000
    examples: int = 25
    open_moves: bool = False
    """All are allies, and see what each has sealed."""
    doomed: Callable | None = None
    """For a kind that can kill: whether that seat is dead or has lost all say in its fate: (state, seat)."""
    lethal_terms: dict = field(default_factory=dict)
    settled: tuple[str, ...] = ()
    """Prompts that come once a blow has landed, and whose answer is no way out of it."""


def of_any_length(setups):
    def agreed(setup, length):
        return setup.but(terms=setup.terms | {"until": length}) if length else setup

    return st.builds(agreed, setups, st.sampled_from([None, *LENGTHS]))

"""What a kind gives the contract suite. Each `tests/engine/<system>/*_contract.py` has a list `CONTRACTS`."""

from collections.abc import Callable
from dataclasses import dataclass

from hypothesis import strategies as st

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

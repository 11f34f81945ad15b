"""How far a fight goes. A house rule: the texts know only "to the end"."""

from typing import Literal, get_args

from engine.prompt import Choice

Length = Literal["blood", "half", "end"]
LENGTHS: tuple[Length, ...] = get_args(Length)
"""The shortest first."""
TO_HALF: Choice = {"until": "half"}
"""Among an opening's terms, it lets the host choose the length."""


def length_of(terms: Choice) -> Length:
    return next((length for length in LENGTHS if length == terms.get("until")), "end")


def backs_off(length: Length, lost: int, points: int) -> bool:
    """For a fighter who has just been wounded and still stands. Wounds that it came with count as lost."""
    return length == "blood" or (length == "half" and 2 * lost >= points)

"""Exact chances."""

from fractions import Fraction


def chance_to_meet(total: int, low: int, high: int) -> Fraction:
    """That `total` meets a difficulty drawn evenly from `low` to `high`."""
    span = high - low + 1
    return Fraction(max(0, min(span, total - low + 1)), span)

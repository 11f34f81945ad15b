"""A free roll as a value: its dice and arithmetic, its bounds, and rolling it."""

import operator
from collections.abc import Callable
from typing import NamedTuple

from engine.dice import Dice
from engine.refusal import Refusal

DEEPEST = 10
MOST_EXPLOSIONS = 10
"""Of one die."""

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "−": operator.sub,
    "×": operator.mul,
    "÷": operator.floordiv,
}


class Handful(NamedTuple):
    """`dice` dice, of which the `keep` highest (or lowest) count."""

    dice: int
    sides: int
    keep: int
    lowest: bool = False
    explodes: bool = False
    """A die that shows its highest face is rolled again, and is worth the sum."""

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.dice else ""
        return f"{self.dice}d{self.sides}{'!' * self.explodes}{kept}"

    @property
    def most(self) -> int:
        """That one die can be worth."""
        return self.sides * (1 + MOST_EXPLOSIONS * self.explodes)


class Thrown(NamedTuple):
    handful: Handful
    faces: tuple[int, ...]
    dropped: tuple[int, ...]
    """Positions in `faces`."""


class Roll(NamedTuple):
    total: int
    thrown: list[Thrown]
    """One for each handful, in the order written."""


Token = Handful | int | str


class Formula(NamedTuple):
    written: tuple[Token, ...]
    steps: tuple[Token, ...]
    """The same in postfix order."""
    lowest: int
    highest: int
    label: str
    times: int = 1
    """How many separate rolls are asked for. `roll` makes one."""

    def roll(self, dice: Dice) -> Roll:
        stack: list[int] = []
        thrown = []
        for step in self.steps:
            if isinstance(step, str):
                right = stack.pop()
                stack[-1] = _OPERATIONS[step](stack[-1], right)
            elif isinstance(step, int):
                stack.append(step)
            else:
                faces = _exploded(step, dice) if step.explodes else dice.rolls(step.dice, step.sides)
                total = sum(faces)
                dropped: tuple[int, ...] = ()
                if step.keep < step.dice:
                    best_first = sorted(range(step.dice), key=faces.__getitem__, reverse=not step.lowest)
                    dropped = tuple(best_first[step.keep :])
                    total -= sum([faces[position] for position in dropped])
                thrown.append(Thrown(step, faces, dropped))
                stack.append(total)
        return Roll(stack[0], thrown)


def _exploded(handful: Handful, dice: Dice) -> tuple[int, ...]:
    worths = []
    for _ in range(handful.dice):
        worth = face = dice.roll(handful.sides)
        while face == handful.sides and worth < handful.most:
            worth += (face := dice.roll(handful.sides))
        worths.append(worth)
    return tuple(worths)


def ends_value(token: Token) -> bool:
    return token == ")" or not isinstance(token, str)


def postfix(tokens: list[Token]) -> list[Token]:
    """The shunting-yard algorithm. A sign at the start, or just inside a bracket, follows an unwritten 0."""
    steps: list[Token] = []
    waiting: list[str] = []
    previous: Token = "("
    depth = 0
    for token in tokens:
        after_value = ends_value(previous)
        if token == "(" or not isinstance(token, str):
            if after_value:
                raise Refusal("roll-refused-no-sign", text=str(token))
            if token != "(":
                steps.append(token)
            elif (depth := depth + 1) > DEEPEST:
                raise Refusal("roll-refused-deep", most=DEEPEST)
            else:
                waiting.append("(")
        else:
            if previous == "(" and token in "+−":
                steps.append(0)
            elif not after_value:
                raise Refusal("roll-refused-dangling", sign=str(token if previous == "(" else previous))
            while waiting and waiting[-1] != "(" and (token not in "×÷" or waiting[-1] in "×÷"):
                steps.append(waiting.pop())
            if token != ")":
                waiting.append(token)
            elif (depth := depth - 1) < 0:
                raise Refusal("roll-refused-brackets")
            else:
                waiting.pop()
        previous = token
    if not ends_value(previous):
        raise Refusal("roll-refused-dangling", sign=str(previous))
    if depth:
        raise Refusal("roll-refused-brackets")
    steps.extend(reversed(waiting))
    return steps


def bounds(steps: list[Token]) -> tuple[int, int]:
    stack: list[tuple[int, int]] = []
    for step in steps:
        if isinstance(step, str):
            (low, high), (least, most) = stack.pop(), stack.pop()
            if step == "÷" and low <= 0 <= high:
                raise Refusal("roll-refused-zero-divisor")
            apply = _OPERATIONS[step]
            corners = (apply(least, low), apply(least, high), apply(most, low), apply(most, high))
            stack.append((min(corners), max(corners)))
        else:
            stack.append((step, step) if isinstance(step, int) else (step.keep, step.keep * step.most))
    return stack[0]

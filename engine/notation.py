"""Dice as players type them: `3к6`, `2d6 + 3 jump`, `(d8+2)×2`, `3d100kh1`. What is not understood is refused."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from engine.dice import Dice
from engine.refusal import Refusal

LONGEST = 200
DEEPEST = 10
MOST_DICE = 100
LARGEST = 1_000_000

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<dice>(?P<count>[0-9]*)\s*[dкд]\s*(?P<sides>[0-9]+|%)(?:\s*k(?P<end>[hl])(?P<keep>[0-9]*))?)
      | (?P<number>[0-9]+)
      | (?P<sign>[-−+*×·/÷()] | [–—](?!\s+(?![dкд]\s*[0-9%])[^\W\d]) | [xх](?![^\W\d]) | [xх](?=[dкд][0-9%]))
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGNS = dict.fromkeys("-−–—", "−") | dict.fromkeys("*×·xXхХ", "×") | dict.fromkeys("/÷", "÷")
# A label that holds more arithmetic is more likely a slip than a label, and dropping it would change the result.
_NOT_A_LABEL = re.compile(
    r"^[^\w#«\"'“\u2600-\U0001faff]|^[a-z]{1,2}[0-9]|(?:[+*×]|(?<!\w)[-−–])\s*[0-9]|(?<!\w)[0-9]*[dкд][0-9%]",
    re.IGNORECASE,
)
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

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.dice else ""
        return f"{self.dice}d{self.sides}{kept}"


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
                faces = dice.rolls(step.dice, step.sides)
                total = sum(faces)
                dropped: tuple[int, ...] = ()
                if step.keep < step.dice:
                    best_first = sorted(range(step.dice), key=faces.__getitem__, reverse=not step.lowest)
                    dropped = tuple(best_first[step.keep :])
                    total -= sum([faces[position] for position in dropped])
                thrown.append(Thrown(step, faces, dropped))
                stack.append(total)
        return Roll(stack[0], thrown)


@lru_cache(maxsize=512)
def parse(typed: str) -> Formula:
    """Raises a Refusal that names the fault. A formula that parses can always be rolled."""
    if len(typed) > LONGEST:
        raise Refusal("roll-refused-long", most=LONGEST)
    tokens, rest = _tokens(typed)
    dice = sum([token.dice for token in tokens if isinstance(token, Handful)])
    if not dice:
        raise Refusal("roll-refused-no-dice")
    if dice > MOST_DICE:
        raise Refusal("roll-refused-many", most=MOST_DICE)
    label = rest.strip().lstrip("–—:,").lstrip() if rest else ""
    if label and (not (rest[0].isspace() or rest[:2] in (": ", ", ")) or _NOT_A_LABEL.search(label)):
        raise Refusal("roll-refused-unknown", text=rest.strip())
    steps = _postfix(tokens)
    return Formula(tuple(tokens), tuple(steps), *_bounds(steps), label)


def _tokens(typed: str) -> tuple[list[Token], str]:
    """The formula that the text begins with, and what follows it."""
    tokens: list[Token] = []
    at = 0
    while found := _TOKEN.match(typed, at):
        _, count, sides, end, keep, number, sign = found.groups()
        if sign == "(" and tokens and _ends_value(tokens[-1]) and _is_remark(typed[found.end() :]):
            return tokens, " " + typed[found.end() :].strip().removesuffix(")")
        at = found.end()
        tokens.append(
            _SIGNS.get(sign, sign) if sign else _number(number) if number else _handful(count, sides, end, keep)
        )
    return tokens, typed[at:]


def _ends_value(token: Token) -> bool:
    return token == ")" or not isinstance(token, str)


def _is_remark(after_bracket: str) -> bool:
    """As in `d20 (jump)`."""
    return re.fullmatch(r"[^\W\d]{2}[^()]*\)\s*", after_bracket) is not None


def _number(digits: str) -> int:
    if (number := int(digits)) > LARGEST:
        raise Refusal("roll-refused-large", most=LARGEST)
    return number


def _handful(count: str, sides: str, end: str | None, keep: str | None) -> Handful:
    dice = int(count) if count else 1
    if dice > MOST_DICE:
        raise Refusal("roll-refused-many", most=MOST_DICE)
    faces = 100 if sides == "%" else _number(sides)
    if not dice:
        raise Refusal("roll-refused-zero-dice")
    if not faces:
        raise Refusal("roll-refused-zero-sides")
    kept = int(keep or 1) if end else dice
    if not 1 <= kept <= dice:
        raise Refusal("roll-refused-keep", most=dice)
    return Handful(dice, faces, kept, end in ("l", "L"))


def _postfix(tokens: list[Token]) -> list[Token]:
    """The shunting-yard algorithm. A sign at the start, or just inside a bracket, follows an unwritten 0."""
    steps: list[Token] = []
    waiting: list[str] = []
    previous: Token = "("
    depth = 0
    for token in tokens:
        after_value = _ends_value(previous)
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
    if not _ends_value(previous):
        raise Refusal("roll-refused-dangling", sign=str(previous))
    if depth:
        raise Refusal("roll-refused-brackets")
    steps.extend(reversed(waiting))
    return steps


def _bounds(steps: list[Token]) -> tuple[int, int]:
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
            stack.append((step, step) if isinstance(step, int) else (step.keep, step.keep * step.sides))
    return stack[0]

"""Dice as players type them: `3к6`, `2d6 + 3 jump`, `d20+4 adv`, `3#4d6dl`. What is not understood is refused."""

import re
from functools import lru_cache

from engine.refusal import Refusal
from engine.roll.formula import DEEPEST as DEEPEST
from engine.roll.formula import Formula as Formula
from engine.roll.formula import Handful as Handful
from engine.roll.formula import Roll as Roll
from engine.roll.formula import Thrown as Thrown
from engine.roll.formula import Token as Token
from engine.roll.formula import bounds, ends_value, postfix
from engine.roll.words import Change, change_at, sift

LONGEST = 200
MOST_DICE = 100
MOST_TIMES = 20
LARGEST = 1_000_000

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<count>[0-9]*)\s*[dкд]\s*(?P<sides>[0-9]+|%)
      | (?P<number>[0-9]+)
      | (?P<plus>\+ | (?:plus|плюс)(?=\s*[dкд]?[0-9]))
      | (?P<minus>− | (?<!\s)- | [-–—](?!\s+(?![dкд]\s*[0-9%])[^\W\d]) | (?:minus|минус)(?=\s*[dкд]?[0-9]))
      | (?P<times>[*×·] | [xх](?![^\W\d]) | [xх](?=[dкд][0-9%]))
      | (?P<over>[/÷]) | (?P<open>\() | (?P<close>\))
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGNS = {"plus": "+", "minus": "−", "times": "×", "over": "÷", "open": "(", "close": ")"}
# After a space these count only where they can mean nothing else: `! ambush` is a label, and `d8` a die.
_GLUED = re.compile(
    r"(?:\s+(?=[!k]\s*(?:$|[-−+*×/÷)!]|[kd][hl])|d\s*1\b))?(?:(?P<explode>!)|(?P<keep>k)(?!\w)|d\s*(?P<drop>[0-9]+))",
    re.IGNORECASE,
)
_TIMES = re.compile(r"([0-9]+)(?:\s*#\s*|\s+(?=[0-9]+\s*[dкд]\s*[0-9%]))", re.IGNORECASE)
_TIMES_OR_PRODUCT = re.compile(r"^[0-9]+\s*[xх](?=\s*[0-9]+\s*[dкд])|(?<=\s)[xх][0-9]+\s*$", re.IGNORECASE)
_LETTER_X = re.compile(r"^[0-9]+\s*[xх]|[xх]\s*[0-9]+\s*$", re.IGNORECASE)
# Among words, a Russian letter before a space is a preposition.
_DIE = r"(?:d\s*|[кд])[0-9%]"
_DICE = re.compile(rf"(?<![\w.])[0-9]*{_DIE}", re.IGNORECASE)
_OPENING = re.compile(rf"[-−(]*(?:[0-9][-−+*×xх#\s(0-9]*)?{_DIE}", re.IGNORECASE)
_AFTER_LABEL = re.compile(rf"(?<=[\s:,])[-−(]*(?:[0-9]|{_DIE})", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\[([^\[\]]*[^\W\d][^\[\]]*)\]")
_BEFORE_LABEL = re.compile(r"\s+!\s*(?=\w)|\s*#\s+|#|\s+-\s+|\s*[–—]\s+|[:,]\s+|\s+")
_REMARK = re.compile(r"\s*\(([^\W\d]{2}[^()]*|с\s[^()]*)\)\s*")
_NUMBERED_LABEL = re.compile(r"\s+[0-9]+(?:\s+|-)[^\W\d]")


def opens_with_dice(text: str) -> bool:
    """Whether a text with no command is plainly meant as a roll."""
    return _OPENING.match(text) is not None


@lru_cache(maxsize=512)
def parse(typed: str) -> Formula:
    """Raises a Refusal that names the fault. A formula that parses can always be rolled."""
    if len(typed) > LONGEST:
        raise Refusal("roll-refused-long", most=LONGEST)
    before, text = _label_first(_IN_BRACKETS.sub(" ", typed).strip())
    repeated = _TIMES.match(text)
    tokens, changes, rest = _tokens(text[repeated.end() :] if repeated else text)
    if not any(isinstance(token, Handful) for token in tokens):
        raise Refusal("roll-refused-unknown", text=typed) if _DICE.search(typed) else Refusal("roll-refused-no-dice")
    if repeated:
        changes.append(Change("repeat", False, int(repeated[1]), repeated[0].strip()))
    labels = []
    for words in filter(None, (before, *_IN_BRACKETS.findall(typed), _label_last(rest))):
        label, more = sift(words)
        labels.append(label)
        changes += more
    for change in changes:
        if change.way != "repeat":
            at = _meant_by(change, tokens)
            tokens[at] = _changed(tokens[at], change)
    _ensure_plain_product(text.removesuffix(rest), tokens)
    times = _times(changes, tokens)
    steps = postfix(tokens)
    return Formula(tuple(tokens), tuple(steps), *bounds(steps), ", ".join(filter(None, labels)), times)


def _ensure_plain_product(written: str, tokens: list[Token]) -> None:
    """The letter x also says how often to roll, as in `6x4d6dl` and `d20+5 x3`."""
    picks_dice = any(isinstance(token, Handful) and token.keep < token.dice for token in tokens)
    if found := (_LETTER_X if picks_dice else _TIMES_OR_PRODUCT).search(written):
        raise Refusal("roll-refused-times-or-product", text=found[0].strip())


def _label_first(text: str) -> tuple[str, str]:
    """The words before the formula, and the rest."""
    if _TOKEN.match(text) or not (start := _AFTER_LABEL.search(text)) or not _DICE.search(text):
        return "", text
    label, rest = text[: start.start()], text[start.start() :]
    if re.match(r"[0-9]+\s+[0-9dкд]", rest, re.IGNORECASE):
        # In `target 2 d20` the number may belong to either.
        raise Refusal("roll-refused-unknown", text=text)
    return label.rstrip().removesuffix(" -"), rest


def _label_last(rest: str) -> str:
    if found := _REMARK.fullmatch(rest):
        return found[1]
    if found := _BEFORE_LABEL.match(rest):
        return rest[found.end() :]
    if rest:
        raise Refusal("roll-refused-unknown", text=rest)
    return ""


def _tokens(text: str) -> tuple[list[Token], list[Change], str]:
    """The formula that the text begins with, the changes in it that belong to no one handful, and what follows it."""
    tokens: list[Token] = []
    changes = []
    at = 0
    while at < len(text):
        if tokens and ends_value(last := tokens[-1]):
            if written := change_at(text, at) or (_glued_change(text, at) if isinstance(last, Handful) else None):
                change, at = written
                # In `d20+d4 adv` the advantage is not the d4's.
                if isinstance(last, Handful) and change.way not in ("advantage", "repeat"):
                    tokens[-1] = _changed(last, change)
                else:
                    changes.append(change)
                continue
            if _REMARK.fullmatch(text, at) or _NUMBERED_LABEL.match(text, at):
                break
        if not (found := _TOKEN.match(text, at)):
            break
        count, sides, number = found.group("count", "sides", "number")
        tokens.append(_handful(count, sides) if sides else _number(number) if number else _SIGNS[str(found.lastgroup)])
        at = found.end()
    return tokens, changes, text[at:]


def _glued_change(text: str, at: int) -> tuple[Change, int] | None:
    if not (found := _GLUED.match(text, at)):
        return None
    if found["drop"]:
        return Change("drop", True, int(found["drop"]), found[0].strip()), found.end()
    return Change("keep" if found["keep"] else "explode", False, 1, found[0].strip()), found.end()


def _number(digits: str) -> int:
    if (number := int(digits)) > LARGEST:
        raise Refusal("roll-refused-large", most=LARGEST)
    return number


def _handful(count: str, sides: str) -> Handful:
    dice = int(count) if count else 1
    if dice > MOST_DICE:
        raise Refusal("roll-refused-many", most=MOST_DICE)
    faces = 100 if sides == "%" else _number(sides)
    if not dice:
        raise Refusal("roll-refused-zero-dice")
    if not faces:
        raise Refusal("roll-refused-zero-sides")
    return Handful(dice, faces, dice)


def _meant_by(change: Change, tokens: list[Token]) -> int:
    """The position of the only handful, or for advantage that of the only d20."""
    handfuls = {at: token for at, token in enumerate(tokens) if isinstance(token, Handful)}
    if len(handfuls) > 1 and change.way == "advantage":
        handfuls = {at: handful for at, handful in handfuls.items() if handful.sides == 20}
    if len(handfuls) != 1:
        raise Refusal("roll-refused-which-dice", text=change.typed)
    return next(iter(handfuls))


def _changed(handful: Token, change: Change) -> Handful:
    assert isinstance(handful, Handful)
    if handful.explodes if change.way == "explode" else handful.keep < handful.dice:
        raise Refusal("roll-refused-changed-twice", text=change.typed)
    if change.way == "explode":
        if handful.sides == 1:
            raise Refusal("roll-refused-endless")
        return handful._replace(explodes=True)
    if change.way == "advantage":
        # `2d20 adv` names the two dice, but `2d6 adv` may mean either the better die or the better sum.
        if handful.dice > 1 and (handful.dice, handful.sides) != (2, 20):
            raise Refusal("roll-refused-advantage", text=change.typed)
        return handful._replace(dice=2, keep=1, lowest=change.lowest)
    if change.way == "drop":
        if not 0 < change.number < handful.dice:
            raise Refusal("roll-refused-drop", text=change.typed)
        return handful._replace(keep=handful.dice - change.number, lowest=not change.lowest)
    if handful.dice in (1, change.number):
        raise Refusal("roll-refused-keep-all", text=change.typed)
    if not 1 <= change.number < handful.dice:
        raise Refusal("roll-refused-keep", most=handful.dice - 1)
    return handful._replace(keep=change.number, lowest=change.lowest)


def _times(changes: list[Change], tokens: list[Token]) -> int:
    """How often the formula is rolled. All its rolls together must fit one message."""
    repeats = [change for change in changes if change.way == "repeat"]
    if len(repeats) > 1:
        raise Refusal("roll-refused-changed-twice", text=repeats[0].typed)
    times, most = repeats[0].number if repeats else 1, min(MOST_TIMES, LONGEST // len(tokens))
    if not 1 <= times <= most:
        raise Refusal("roll-refused-times", most=most)
    if times * sum([token.dice for token in tokens if isinstance(token, Handful)]) > MOST_DICE:
        raise Refusal("roll-refused-many", most=MOST_DICE)
    return times

"""What a seat is asked, and what it may answer."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.dice import Dice
from engine.refusal import Refusal

Choice = dict[str, int | str]
"""An answer, such as `{"act": "swat", "target": 2}`. Treated as immutable."""


def number(choice: Choice, name: str, default: int = 0) -> int:
    return int(choice.get(name, default))


def word(choice: Choice, name: str, default: str = "") -> str:
    return str(choice.get(name, default))


@dataclass(frozen=True)
class Prompt:
    """The only authority on what is legal.

    Each of `options` is a whole answer. `parts` make a form: a draft begins as `default`, each part overwrites some of
    its fields, and `check` raises a Refusal for a draft that may not be given. `default` is what a deadline picks: it
    is legal, spends nothing and never kills.
    """

    seat: int
    name: str
    default: Choice
    options: tuple[Choice, ...] = ()
    parts: tuple[Choice, ...] = ()
    check: Callable[[Choice], None] | None = None
    independent: bool = False
    """Its answer is played at once, and leaves every other open prompt as it is."""

    @property
    def answers_itself(self) -> bool:
        return len(self.options) == 1 and not self.parts

    def ensure_legal(self, choice: Choice) -> None:
        if choice in self.options:
            return
        offered = {field for part in (self.default, *self.parts) for field in part.items()}
        if not self.parts or not self.default.keys() <= choice.keys() or not offered.issuperset(choice.items()):
            raise Refusal("refused-not-offered")
        if self.check:
            self.check(choice)

    def allows(self, choice: Choice) -> bool:
        try:
            self.ensure_legal(choice)
        except Refusal:
            return False
        return True

    def random_choice(self, dice: Dice) -> Choice:
        """What a player pressing buttons at random would answer."""
        if not self.parts or (self.options and dice.roll(2) == 1):
            return dice.pick(self.options)
        draft = self.default
        for _ in range(dice.between(0, 4)):
            if self.allows(changed := draft | dice.pick(self.parts)):
                draft = changed
        return draft

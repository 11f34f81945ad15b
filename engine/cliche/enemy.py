"""An enemy: three numbers, how they are typed, and how they are split into groups."""

import re
from collections.abc import Iterable, Sequence

from engine.cliche.content import HIGHEST_NUMBER, MOST_FIGHTERS, Encounter, Numbers
from engine.cliche.sheet import STYLES, Style
from engine.model import Frozen
from engine.refusal import Refusal

# The Latin "c" stands here because nobody can tell it from the Russian letter.
_STYLE_LETTERS = ("лl", "сmc", "тh")
_TERM = r"(?:([^\W\d_])\s*)?(?:\(\s*([0-9]+)\s*\)|([0-9]+)(?![0-9]))"
_PACK = re.compile(r"\s*(?:/\s*)?".join([_TERM] * 3))
_LONGEST_TYPED = 400


class Group(Frozen):
    """One part of the enemy, and so one skirmish."""

    id: int
    numbers: Numbers
    style: Style | None = None
    """The style it is being fought in; None while nobody is in melee with it."""
    hidden: bool = False
    free_rounds: int = 0

    @property
    def dice(self) -> int:
        return self.dice_in(self.style)

    def dice_in(self, style: Style | None) -> int:
        """Against shooters alone it rolls its medium number."""
        return self.numbers[STYLES.index(style or "medium")]

    def damaged(self, damage: int) -> "Group | None":
        """None once the number in use reaches 0."""
        if damage >= self.dice:
            return None
        return self.but(numbers=tuple(max(1, number - damage) for number in self.numbers))


def summed(packs: Iterable[Numbers]) -> Numbers:
    light, medium, heavy = (sum(column) for column in zip(*packs, strict=True))
    return light, medium, heavy


def packs_of(encounter: Encounter, fighters: int) -> list[tuple[Numbers, bool]]:
    """Each pack that comes, and whether it is hidden."""
    listed = len(encounter.packs)
    places = [place % listed for place in range(fighters if encounter.per_fighter else listed)]
    return [(encounter.packs[place], place + 1 in encounter.hidden) for place in places]


def most_groups(encounter: Encounter, fighters: int) -> int:
    return min(fighters, *summed(numbers for numbers, _ in packs_of(encounter, fighters)))


def split(encounter: Encounter, fighters: int, count: int, evenly: bool = False) -> tuple[Group, ...]:
    """By whole packs where there are enough of them. Each of the three sums is kept."""
    packs = packs_of(encounter, fighters)
    if evenly or len(packs) < count:
        whole, hidden = _together(packs)
        shares = [[(number + count - 1 - place) // count for number in whole] for place in range(count)]
        parts = [((light, medium, heavy), hidden) for light, medium, heavy in shares]
    else:
        parts = [_together(packs[place::count]) for place in range(count)]
    return tuple(
        Group(id=place, numbers=numbers, hidden=hidden, free_rounds=encounter.shooting.free_rounds)
        for place, (numbers, hidden) in enumerate(parts, 1)
    )


def _together(packs: Sequence[tuple[Numbers, bool]]) -> tuple[Numbers, bool]:
    return summed(numbers for numbers, _ in packs), all(hidden for _, hidden in packs)


def written(packs: Iterable[Numbers]) -> str:
    """The form that `typed_encounter` reads."""
    return " + ".join("/".join(map(str, numbers)) for numbers in packs)


def typed_encounter(text: str) -> Encounter:
    """From `л(4)/с(6)/т(3)`, `l4/m6/h3` or `4/6/3`; several packs are joined by `+`."""
    if len(text) > _LONGEST_TYPED:
        raise Refusal("cliche-refused-enemy")
    packs = tuple(_typed_pack(part) for part in text.lower().split("+"))
    if len(packs) > MOST_FIGHTERS:
        raise Refusal("cliche-refused-packs", most=MOST_FIGHTERS)
    if min(map(min, packs)) < 1 or max(summed(packs)) > HIGHEST_NUMBER:
        raise Refusal("cliche-refused-number", most=HIGHEST_NUMBER)
    return Encounter(packs=packs)


def _typed_pack(text: str) -> Numbers:
    if not (match := _PACK.fullmatch(text.strip())):
        raise Refusal("cliche-refused-enemy")
    terms = match.groups()
    by_place = {}
    for position in range(3):
        letter, bracketed, bare = terms[3 * position : 3 * position + 3]
        named = (place for place, letters in enumerate(_STYLE_LETTERS) if letter in letters)
        by_place[next(named, None) if letter else position] = int(bracketed or bare)
    if by_place.keys() != {0, 1, 2}:
        raise Refusal("cliche-refused-enemy")
    return by_place[0], by_place[1], by_place[2]

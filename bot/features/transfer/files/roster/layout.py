"""Where a page's header is, which way the page runs, and what each of its columns holds."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, zip_longest

from bot.features.transfer.files.cells import MOST_COLUMNS, Page
from bot.features.transfer.files.roster.headings import (
    BESIDE_THE_SHEET,
    EXACT,
    GENDER,
    NAME,
    PREFIX,
    SUFFIX,
    Headings,
    Match,
)

DEEPEST_HEADER = 20
_FURTHEST_HEADER = 3
"""Of the columns, when the characters stand in them."""
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")
_OF_ANY_SYSTEM = {"dead", *(stat.key for stat in (NAME, GENDER, PREFIX, SUFFIX, *BESIDE_THE_SHEET))}


@dataclass(frozen=True)
class Layout:
    headings: Headings
    page: Page
    """With one character a row."""
    turned: bool
    """The file has one a column, so this page's rows are its columns."""
    rows: tuple[int, ...]
    """The header's one or two."""
    titles: tuple[str, ...]
    matches: Mapping[int, Match]

    @property
    def fit(self) -> int:
        """How many stats it names. A name alone could head any list."""
        keys = {match.stat.key for match in self.matches.values()}
        return len(keys) if keys - _OF_ANY_SYSTEM else 0

    def body(self) -> dict[int, list[str]]:
        """Without repeats of the header, or hints such as "1–5" right under it."""
        header = [self.page.rows[row] for row in self.rows]
        rows = {row: cells for row, cells in self.page.rows.items() if row > self.rows[-1] and cells not in header}
        if self.turned and not rows:  # The headings stand to the right.
            return {row: cells for row, cells in self.page.rows.items() if row < self.rows[0]}
        return dict(islice(rows.items(), int(self._hints(next(iter(rows.values()), []))), None))

    def _hints(self, cells: list[str]) -> bool:
        names = [cell_at(cells, at) for at, match in self.matches.items() if match.stat is NAME]
        if not names or has_numbers(cells) or sum(map(bool, cells)) < 2:
            return False
        return not names[0] or names[0].startswith("(") or self.headings.match(names[0]) is not None


def cell_at(cells: Sequence[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def has_numbers(cells: Iterable[str]) -> bool:
    return any(map(_NUMBER.fullmatch, cells))


def layout_of(page: Page, systems: Sequence[Headings]) -> Layout | None:
    """The header near the top, or down the left side, that names the most stats of one system."""
    upright = _best(page, systems, turned=False)
    turned = _best(_turned(page, _FURTHEST_HEADER), systems, turned=True)
    if turned and turned.fit > max(1, upright.fit if upright else 0):
        return Layout(turned.headings, _turned(page, MOST_COLUMNS), True, turned.rows, turned.titles, turned.matches)
    return upright


def unnamed_layouts(page: Page, systems: Sequence[Headings]) -> list[Layout]:
    """For a page with no stat that we know: one for each system that its widest row of words could be a header of."""
    pairs = pairwise(islice(page.rows.items(), DEEPEST_HEADER + 1))
    above_numbers = [
        (row, cells) for (row, cells), (_, below) in pairs if has_numbers(below) and not has_numbers(cells)
    ]
    if not above_numbers:
        return []
    row, titles = max(above_numbers, key=lambda found: len(set(found[1])))
    roomy = (each for each in systems if 1 < len(each.needed) <= len(set(titles) - {""}))
    return [_layout(each, page, False, (row,), titles) for each in roomy]


def _best(page: Page, systems: Sequence[Headings], turned: bool) -> Layout | None:
    top = list(islice(page.rows.items(), DEEPEST_HEADER))
    single = [_layout(each, page, turned, (row,), cells) for row, cells in top for each in systems]
    double = [
        _layout(each, page, turned, (first, second), list(_joined(each, upper, lower)))
        for (first, upper), (second, lower) in pairwise(top)
        if not has_numbers(upper) and not has_numbers(lower)
        for each in systems
    ]
    best = max((*single, *double), key=lambda layout: layout.fit, default=None)
    return best if best and best.fit else None


def _layout(headings: Headings, page: Page, turned: bool, rows: tuple[int, ...], titles: Sequence[str]) -> Layout:
    matches = {at: match for at, title in enumerate(titles) if title and (match := headings.match(title))}
    return Layout(headings, page, turned, rows, tuple(titles), matches)


def _joined(headings: Headings, upper: list[str], lower: list[str]) -> Iterator[str]:
    """A merged cell holds its text only in its first place, so "Bite" stands over both "attack" and "damage"."""
    group = ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or group
        if below and (match := headings.match(f"{group} {below}")) and match.sureness >= EXACT:
            yield f"{group} {below}".strip()
        else:
            yield above if not below or (headings.match(above) and not headings.match(below)) else below


def _turned(page: Page, columns: int) -> Page:
    turned = islice(zip_longest(*islice(page.rows.values(), MOST_COLUMNS), fillvalue=""), columns)
    return Page(page.title, {number: list(cells) for number, cells in enumerate(turned, 1) if any(cells)})

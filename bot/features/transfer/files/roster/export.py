"""A table's characters as a roster, in words that read back as the same values."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from typing import Any

from bot.features.transfer.files.cells import csv_file
from bot.features.transfer.files.roster.headings import BESIDE_THE_SHEET, columns_of
from bot.features.transfer.files.roster.rows import Entry, means_nothing
from bot.render.stats import stat_label, value_label, value_reader
from bot.render.texts import Texts
from engine.catalog import all_stats
from engine.rules import Rules
from engine.sheet import Gender
from engine.stats import BadStat, Stat, Value


def roster_file(t: Texts, system: str, rules: Rules[Any], entries: Iterable[Entry]) -> bytes:
    columns, entries = columns_of(system, rules), list(entries)
    used = [stat for stat in BESIDE_THE_SHEET if any(getattr(entry, stat.key) for entry in entries)]
    rows: list[list[int | str]] = [[stat_label(t, system, stat) for stat in (*columns, *used)]]
    cells = {stat.key: _cell_writer(t, stat) for stat in columns[1:]}
    for entry in entries:
        values = all_stats()[system].values(entry.sheet) | {"gender": entry.gender}
        # A mentor called "None" would read back as no mentor, while a blank changes nothing.
        beside = ("" if means_nothing(text := getattr(entry, stat.key) or "") else text for stat in used)
        rows.append([entry.name, *(cell(values[key], entry.gender) for key, cell in cells.items()), *beside])
    return csv_file(rows, t.plain("export-separator"))


def _cell_writer(t: Texts, stat: Stat) -> Callable[[Value, Gender], int | str]:
    """In words, unless they would read back as something else, as a house name with a comma would."""
    read = value_reader(t, stat)

    @cache
    def safe_words(value: Value, gender: Gender) -> str | None:
        words = value_label(t, stat, value, gender)
        with suppress(BadStat):
            if read(words) == value:
                return words
        return None

    def cell(value: Value, gender: Gender) -> int | str:
        if not isinstance(value, tuple):
            return value if isinstance(value, int) else safe_words(value, gender) or value
        # One at a time, as a column has few options but any number of lists of them.
        words = [each for option in value if (each := safe_words((option,), gender))]
        return ", ".join(words if len(words) == len(value) else value)

    return cell

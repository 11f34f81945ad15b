"""A roster: one character a row, one stat a column."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any

from bot.files.cells import LONGEST_CELL, Page, csv_file, read_pages
from bot.files.faults import Faults
from bot.play.character import MOST_A_TABLE
from bot.play.names import clean_name, name_key
from bot.render.stats import loose, quoted, stat_label, synonyms, value_label, value_reader
from bot.render.texts import LANGUAGES, Texts
from engine.model import Frozen
from engine.refusal import Refusal
from engine.rules import NAME_LIMIT, Rules
from engine.sheet import AnySheet, Gender
from engine.stats import BadStat, Number, Pick, Stat, Text, Value, all_stats

DEEPEST_HEADER = 20

NAME = Text("name", NAME_LIMIT)
GENDER = Pick("gender", "stat-gender", {"f": None, "m": None}, default="")


class Entry(Frozen):
    system: str
    name: str
    gender: Gender
    sheet: AnySheet

    @property
    def key(self) -> str:
        return name_key(self.name)


@dataclass
class Roster:
    entries: list[Entry] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    """Headings, pages and rows of totals, which mean nothing to the system."""


@dataclass(frozen=True)
class _Header:
    system: str
    row: int
    columns: dict[int, Stat]


def _columns(system: str, rules: Rules[Any]) -> tuple[Stat, ...]:
    return (NAME, GENDER, *all_stats()[system].listed(rules))


def roster_file(t: Texts, system: str, rules: Rules[Any], entries: Iterable[Entry]) -> bytes:
    columns = _columns(system, rules)
    rows: list[list[int | str]] = [[stat_label(t, system, stat) for stat in columns]]
    cells = {stat.key: _cell_writer(t, stat) for stat in columns[1:]}
    for entry in entries:
        values = all_stats()[system].values(entry.sheet) | {"gender": entry.gender}
        rows.append([entry.name, *(cell(values[key]) for key, cell in cells.items())])
    return csv_file(rows, t.plain("export-separator"))


def _cell_writer(t: Texts, stat: Stat) -> Callable[[Value], int | str]:
    """In words, unless they would read back as something else, as a house name with a comma would."""
    read = value_reader(t, stat)

    @cache
    def safe_words(value: Value) -> str | None:
        words = value_label(t, stat, value)
        with suppress(BadStat):
            if read(words) == value:
                return words
        return None

    def cell(value: Value) -> int | str:
        if not isinstance(value, tuple):
            return value if isinstance(value, int) else safe_words(value) or value
        # One at a time, as a column has few options but any number of lists of them.
        words = [each for option in value if (each := safe_words((option,)))]
        return ", ".join(words if len(words) == len(value) else value)

    return cell


def read_roster(
    t: Texts, data: bytes | list[Page], rules: Mapping[str, Rules[Any]], present: Iterable[Entry] = ()
) -> Roster:
    """Raises a Refusal or Faults. A namesake of one `present` keeps whatever the file has no column for."""
    reader = _Reader(t, rules, present)
    pages = read_pages(data, reader.fit) if isinstance(data, bytes) else data
    headers = [reader.header(page) for page in pages]
    if not any(headers):
        raise Refusal("import-refused-header", then="export")
    for page, header in zip(pages, headers, strict=True):
        if header:
            reader.read(page, header)
        elif page.rows:
            reader.roster.ignored.append(page.title)
    if reader.faults:
        raise Faults(reader.faults)
    if not reader.roster.entries:
        raise Refusal("import-refused-nobody")
    return reader.roster


class _Reader:
    def __init__(self, t: Texts, rules: Mapping[str, Rules[Any]], present: Iterable[Entry]) -> None:
        self.t, self.rules = t, rules
        self.present = {entry.key: entry for entry in present}
        self.headings = {system: _headings(system, rules[system]) for system in all_stats()}
        self.roster = Roster()
        self.faults: list[str] = []
        self.rows_by_name: dict[str, int] = {}
        self.rows_read = 0

    def header(self, page: Page) -> _Header | None:
        """The row near the top that names the most stats of one system."""
        candidates = (
            _Header(system, row, {at: known[loose(cell)] for at, cell in enumerate(cells) if loose(cell) in known})
            for row, cells in islice(page.rows.items(), DEEPEST_HEADER)
            for system, known in self.headings.items()
        )
        best = max(candidates, key=lambda header: len(header.columns), default=None)
        return best if best and {stat.key for stat in best.columns.values()} - {"name", "gender", "dead"} else None

    def fit(self, page: Page) -> int:
        return len(header.columns) if (header := self.header(page)) else 0

    def read(self, page: Page, header: _Header) -> None:
        titles = page.rows[header.row]
        self.roster.ignored += [quoted(title) for at, title in enumerate(titles) if title and at not in header.columns]
        rows = {
            row: cells
            for row, cells in page.rows.items()
            if row > header.row and cells != titles and any(cells[at] for at in header.columns if at < len(cells))
        }
        self.rows_read += len(rows)
        if self.rows_read > MOST_A_TABLE:
            raise Refusal("import-refused-crowd", most=MOST_A_TABLE)
        if self._is_whole(page, header):
            totals = {loose(word) for word in synonyms("import-total")}
            readers = {at: value_reader(self.t, stat) for at, stat in header.columns.items()}
            for row, cells in rows.items():
                if loose(first := next(filter(None, cells))) in totals:
                    self.roster.ignored.append(quoted(first))
                else:
                    self._read_row(page, header, readers, row, cells)

    def _is_whole(self, page: Page, header: _Header) -> bool:
        before = len(self.faults)
        keys = [stat.key for stat in header.columns.values()]
        for stat in _columns(header.system, self.rules[header.system]):
            count = keys.count(stat.key)
            if count > 1 or (count == 0 and stat.default is None):
                key = "import-fault-twice" if count else "import-fault-missing"
                self._fault(page, header.row, Refusal(key, column=stat_label(self.t, header.system, stat)))
        return len(self.faults) == before

    def _read_row(
        self, page: Page, header: _Header, readers: Mapping[int, Callable[[str], Value]], row: int, cells: list[str]
    ) -> None:
        titles, before = page.rows[header.row], len(self.faults)
        if extra := next((cell for cell in cells[len(titles) :] if cell), None):
            self._fault(page, row, Refusal("import-fault-extra", typed=quoted(extra)))
            return
        values: dict[str, Value] = {}
        for at, stat in header.columns.items():
            cell = cells[at] if at < len(cells) else ""
            try:
                if len(cell) > LONGEST_CELL:
                    raise Refusal("import-fault-long-cell", most=LONGEST_CELL)
                if stat is NAME:
                    values["name"] = self._name(header.system, cell, row)
                elif cell or stat is not GENDER:
                    values[stat.key] = readers[at](cell)
            except Refusal as refusal:
                self._fault(page, row, refusal, titles[at], cell if isinstance(stat, Number) else "")
        if len(self.faults) == before:
            try:
                self.roster.entries.append(self._entry(header.system, values))
            except BadStat as bad:
                title = next((titles[at] for at, stat in header.columns.items() if stat.key == bad.stat), "")
                self._fault(page, row, bad, title)

    def _name(self, system: str, cell: str, row: int) -> str:
        if not cell:
            raise Refusal("stat-refused-blank")
        if "\ufffd" in cell or ("??" in cell and not cell.strip("? ")):
            raise Refusal("import-fault-garbled")
        name = clean_name(cell)
        if first := self.rows_by_name.get(name_key(name)):
            raise Refusal("import-fault-namesake", row=first)
        self.rows_by_name[name_key(name)] = row
        if (old := self.present.get(name_key(name))) and old.system != system:
            raise Refusal("import-fault-other-game", name=name)
        return name

    def _entry(self, system: str, values: dict[str, Value]) -> Entry:
        name = str(values["name"])
        old = self.present.get(name_key(name))
        gender = values.get("gender") or (old.gender if old else "f" if name.lower().endswith(("а", "я")) else "m")
        sheet = all_stats()[system].sheet(values, self.rules[system], old.sheet if old else None)
        return Entry.model_validate({"system": system, "name": name, "gender": gender, "sheet": sheet})

    def _fault(self, page: Page, row: int, why: Refusal, column: str = "", typed: str = "") -> None:
        key = "import-at-value" if typed else "import-at-cell" if column else "import-at-row"
        fix = self.t.plain(why.key, **why.details)
        fault = self.t.plain(key, row=row, column=quoted(column), typed=quoted(typed), fix=fix)
        self.faults.append(self.t.plain("import-at-page", page=page.title, fault=fault) if page.title else fault)


def _headings(system: str, rules: Rules[Any]) -> dict[str, Stat]:
    headings = {}
    for stat in _columns(system, rules):
        labels = (stat_label(Texts(language), system, stat) for language in LANGUAGES)
        for word in (stat.key, *labels, *synonyms(f"stat-{system}-{stat.key}"), *synonyms(f"stat-{stat.key}")):
            headings[loose(word)] = stat
    return headings

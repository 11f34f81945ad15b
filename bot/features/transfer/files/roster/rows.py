"""A roster: one character a row, one stat a column."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from string import ascii_uppercase
from typing import Any

from pydantic import Field

from bot.campaign.character import MOST_A_TABLE
from bot.campaign.names import clean_name, name_key, spelling_key
from bot.features.transfer.files.cells import LONGEST_CELL, MOST_COLUMNS, Page, read_pages
from bot.features.transfer.files.faults import Faults
from bot.features.transfer.files.known import KnownCharacters
from bot.features.transfer.files.roster.headings import BESIDE_THE_SHEET, EXACT, GENDER, NAME, Headings
from bot.features.transfer.files.roster.layout import Layout, cell_at, has_numbers, layout_of, unnamed_layouts
from bot.features.transfer.files.roster.questions import ColumnQuestions
from bot.features.transfer.files.roster.sections import Sections, lone_text
from bot.render.stats import BLANKS, feminine_words, loose, quoted, stat_label, synonyms, value_reader
from bot.render.texts import Texts
from bot.uids import UID
from engine.catalog import all_stats
from engine.model import Frozen
from engine.refusal import Refusal
from engine.rules import NAME_LIMIT, Rules
from engine.sheet import AnySheet, Gender
from engine.stats import BadStat, Number, Pick, Stat, Value


class Entry(Frozen):
    id: str = Field("", pattern=f"^({UID.pattern})?$")
    """Empty where the file has none, until it has been matched."""
    system: str
    name: str
    gender: Gender
    sheet: AnySheet
    clan: str | None = Field(None, max_length=LONGEST_CELL)
    mentor: str | None = Field(None, max_length=LONGEST_CELL)
    description: str | None = Field(None, max_length=LONGEST_CELL)
    """These three are as the roster has them: None where it says nothing, and empty where it says "none"."""


@dataclass
class Roster:
    entries: list[Entry] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    """Headings, pages and rows, which mean nothing to the system."""
    guessed: list[str] = field(default_factory=list)
    """How each heading that is not our own word was taken."""
    places: dict[str, Callable[[Refusal, str, str], str]] = field(default_factory=dict)
    """By an entry's name, what words a fault of its row, given the stat's key and what was typed."""


def read_roster(
    t: Texts,
    data: bytes | list[Page],
    rules: Mapping[str, Rules[Any]],
    present: Iterable[Entry] = (),
    pointed: Iterable[int] = (),
) -> Roster:
    """Raises a Refusal or Faults. One who is `present` keeps whatever the file leaves blank.

    `pointed` holds the answers to each `Unclear` that the file has raised.
    """
    systems, questions = [Headings(system, rules[system]) for system in all_stats()], ColumnQuestions(t, pointed)

    def fit(page: Page) -> int:
        return layout.fit if (layout := layout_of(page, systems)) else 0

    pages = read_pages(data, fit) if isinstance(data, bytes) else data
    layouts = [layout_of(page, systems) for page in pages]
    if not any(layouts):
        layouts = [questions.system(found) if (found := unnamed_layouts(page, systems)) else None for page in pages]
    if not any(layouts):
        raise Refusal("import-refused-header", then="export")
    ids = {cell for page in pages for cells in page.rows.values() for cell in cells if UID.fullmatch(cell)}
    file = _File(t, rules, KnownCharacters(present, ids))
    for page, layout in zip(pages, layouts, strict=True):
        if layout:
            _Reader(file, layout, questions.columns(layout)).read()
        elif page.rows:
            file.roster.ignored.append(page.title)
    if file.faults or (file.gaps and not file.roster.entries):
        raise Faults(file.faults or file.gaps)
    if not file.roster.entries:
        raise Refusal("import-refused-nobody")
    return file.roster


@dataclass
class _File:
    """What its pages share."""

    t: Texts
    rules: Mapping[str, Rules[Any]]
    present: KnownCharacters[Entry]
    roster: Roster = field(default_factory=Roster)
    faults: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    """Why pages and rows were skipped. They are faults only if nothing else is left."""
    namesakes: dict[str, Refusal] = field(default_factory=dict)
    ids: set[str] = field(default_factory=set)
    rows_read: int = 0


class _Reader:
    """Of one page."""

    def __init__(self, file: _File, layout: Layout, columns: dict[int, Stat]) -> None:
        self.file, self.layout, self.columns = file, layout, columns
        self.t, self.system = file.t, layout.headings.system
        self.places = {stat.key: at for at, stat in columns.items()}
        self.rank = next((each for each in layout.headings.stats if each.key == "rank"), None)
        self.hers = feminine_words(self.rank) if isinstance(self.rank, Pick) else set()
        self.readers = {stat.key: value_reader(self.t, stat) for stat in (*columns.values(), self.rank) if stat}

    def read(self) -> None:
        file, layout, rows = self.file, self.layout, self.layout.body()
        if layout.turned and MOST_COLUMNS in rows:
            raise Refusal("import-refused-wide", most=MOST_COLUMNS - 1)
        if not self._is_whole():
            return
        self._note_headings()
        sections, totals = self._sections(rows), {loose(word) for word in synonyms("import-total")}
        numbers = [at for at, stat in self.columns.items() if isinstance(stat, Number)]
        for row, cells in rows.items():
            first, name = next(filter(None, cells)), self._cell(cells, "name")
            is_stranger = self._known(cells) is None
            # A section's row may have a remark, but no stats.
            is_bare = lone_text(cells) or (name in ("", first) and not any(cell_at(cells, at) for at in numbers))
            if loose(first) in totals:
                file.roster.ignored.append(quoted(first))
            elif is_stranger and is_bare and (meaning := sections.meaning(first)):
                sections.enter(meaning)
            elif is_stranger and (lone_text(cells) or (layout.turned and not has_numbers(cells))):
                if cells.index(first) <= max(self.places["name"], self.places.get("rank", 0)):
                    sections.enter_unknown(first, may_be_a_name=first == name)
                file.roster.ignored.append(quoted(first))
                file.gaps.append(self._at(row, Refusal("import-fault-lone", typed=quoted(first))))
            elif any(cell_at(cells, at) for at in self.columns):
                file.rows_read += 1
                if file.rows_read > MOST_A_TABLE:
                    raise Refusal("import-refused-crowd", most=MOST_A_TABLE)
                self._read_row(row, cells, sections.given)

    def _cell(self, cells: list[str], key: str) -> str:
        return cell_at(cells, self.places[key]) if key in self.places else ""

    def _id(self, cells: list[str]) -> str:
        """A community's own numbering under that heading is no id."""
        return cell if UID.fullmatch(cell := self._cell(cells, "id")) else ""

    def _known(self, cells: list[str]) -> Entry | None:
        try:
            return self.file.present.find(self._id(cells), clean_name(self._cell(cells, "name")))
        except Refusal:
            return None

    def _is_whole(self) -> bool:
        """One of a workbook's sheets that lacks a needed column is some other list, and is skipped."""
        keys, title, whole = [stat.key for stat in self.columns.values()], self.layout.page.title, True
        for stat in self.layout.headings.stats:
            count = keys.count(stat.key)
            if count > 1 or (count == 0 and stat.default is None):
                key = ("import-fault-twice" if count else "import-fault-missing") + "-turned" * self.layout.turned
                why = Refusal(key, column=stat_label(self.t, self.system, stat))
                found = self.file.gaps if title and not count else self.file.faults
                found.append(self._at(self.layout.rows[-1], why))
                whole = False
        if not whole:
            self.file.roster.ignored.append(title)
        return whole

    def _note_headings(self) -> None:
        roster = self.file.roster
        for at, title in enumerate(self.layout.titles):
            stat, match = self.columns.get(at), self.layout.matches.get(at)
            if title and stat is None:
                roster.ignored.append(quoted(title))
            elif title and stat and not (match and match.sureness == EXACT):
                roster.guessed.append(f"{quoted(title)} → {stat_label(self.t, self.system, stat)}")

    def _sections(self, rows: Mapping[int, list[str]]) -> Sections:
        """As they stand at the header."""
        page = self.layout.page
        sections = Sections(self.readers.get("rank"), filter(None, (self._cell(row, "clan") for row in rows.values())))
        sections.enter(sections.meaning(page.title))
        below = {key for cells in rows.values() for key in sections.meaning(lone_text(cells))}
        for row, cells in page.rows.items():
            # With no others like it, a clan above the header is only the title of a small group's list.
            if row < self.layout.rows[0] and (meaning := sections.meaning(lone_text(cells))).keys() & below:
                sections.enter(meaning)
        return sections

    def _read_row(self, row: int, cells: list[str], given: Mapping[str, str]) -> None:
        titles, faults = self.layout.titles, self.file.faults
        before = len(faults)
        if extra := next((cell for cell in cells[len(titles) :] if cell), None):
            faults.append(self._at(row, Refusal("import-fault-extra", typed=quoted(extra))))
            return
        old, own_id = self._known(cells), self._id(cells)
        values = {key: self.readers[key](text) if key == "rank" else text for key, text in given.items() if text}
        for at, stat in self.columns.items():
            cell = cell_at(cells, at)
            try:
                if stat.key == "id":
                    self._note_id(own_id, cell, stat)
                elif stat in BESIDE_THE_SHEET:
                    values |= {stat.key: _as_written(cell, stat)} if cell else {}
                elif len(cell) > LONGEST_CELL:
                    raise Refusal("import-fault-long-cell", most=LONGEST_CELL)
                elif stat is NAME:
                    values["name"] = self._name(cell, row, old)
                elif (cell not in BLANKS) if stat is GENDER else (cell or (not old and stat.default is None)):
                    values[stat.key] = self.readers[stat.key](cell)
            except Refusal as refusal:
                faults.append(self._at(row, refusal, self._title(stat), cell if isinstance(stat, Number) else ""))
        if len(faults) == before:
            try:
                entry = self._entry(values | {"id": own_id}, self._cell(cells, "rank") or given.get("rank", ""), old)
                self.file.roster.entries.append(entry)
                self.file.roster.places[entry.name] = partial(self._at_stat, row)
            except BadStat as bad:
                faults.append(self._at_stat(row, bad, bad.stat))

    def _at_stat(self, row: int, why: Refusal, key: str | None, typed: str = "") -> str:
        title = next((self._title(stat) for stat in self.columns.values() if stat.key == key), "")
        return self._at(row, why, title, typed if title else "")

    def _title(self, stat: Stat) -> str:
        return self.layout.titles[self.places[stat.key]] or stat_label(self.t, self.system, stat)

    def _note_id(self, own_id: str, cell: str, stat: Stat) -> None:
        if own_id in self.file.ids:
            raise Refusal("import-fault-id-twice")
        if own_id:
            self.file.ids.add(own_id)
        elif cell:
            self.file.roster.ignored.append(quoted(self._title(stat)))

    def _name(self, cell: str, row: int, old: Entry | None) -> str:
        if not cell:
            raise Refusal("stat-refused-blank")
        if "\ufffd" in cell or ("??" in cell and not cell.strip("? ")):
            raise Refusal("import-fault-garbled")
        name = clean_name(cell)
        if old and name_key(old.name) == name_key(name) and spelling_key(old.name) != spelling_key(name):
            name = old.name
        if first := self.file.namesakes.get(spelling_key(name)):
            raise first
        self.file.namesakes[spelling_key(name)] = (
            Refusal("import-fault-namesake-turned", letter=_letter(row))
            if self.layout.turned
            else Refusal("import-fault-namesake", row=row)
        )
        if old and old.system != self.system:
            raise Refusal("import-fault-other-game", name=name)
        return name

    def _entry(self, values: dict[str, Value], rank: str, old: Entry | None) -> Entry:
        name, system = str(values["name"]), self.system
        guessed = "f" if loose(rank) in self.hers or name.lower().endswith(("а", "я")) else "m"
        gender = values.get("gender") or (old.gender if old else guessed)
        beside = {stat.key: values.pop(stat.key, None) for stat in BESIDE_THE_SHEET}
        sheet = all_stats()[system].sheet(values, self.file.rules[system], old.sheet if old else None)
        return Entry.model_validate({"system": system, "name": name, "gender": gender, "sheet": sheet} | beside)

    def _at(self, row: int, why: Refusal, column: str = "", typed: str = "") -> str:
        t, turned, title = self.t, self.layout.turned, self.layout.page.title
        key = ("import-at-value" if typed else "import-at-cell" if column else "import-at-row") + "-turned" * turned
        fix = t.plain(why.key, **why.details)
        fault = t.plain(key, row=_letter(row) if turned else row, column=quoted(column), typed=quoted(typed), fix=fix)
        return t.plain("import-at-page", page=title, fault=fault) if title else fault


def means_nothing(text: str) -> bool:
    return text in BLANKS or (len(text) <= NAME_LIMIT and loose(text) in _words_for_nothing())


@cache
def _words_for_nothing() -> set[str]:
    return {loose(word) for word in synonyms("stat-nothing")}


def _as_written(cell: str, stat: Stat) -> str:
    text = cell if stat.key == "description" else " ".join(cell.split())
    if len(text) > LONGEST_CELL:
        raise Refusal("import-fault-long-cell", most=LONGEST_CELL)
    return "" if means_nothing(text) else text


def _letter(column: int) -> str:
    """As a spreadsheet heads it."""
    before, last = divmod(column - 1, len(ascii_uppercase))
    return (_letter(before) if before else "") + ascii_uppercase[last]

"""Text and spreadsheets, as people really save them."""

import codecs
import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from engine.refusal import Refusal

MEGABYTE = 1024 * 1024
LARGEST_FILE = MEGABYTE
LARGEST_UNPACKED = 5 * MEGABYTE
MOST_ROWS = 2000
MOST_COLUMNS = 100
MOST_PAGES = 10

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_LIKE_A_FORMULA = re.compile(r"'*[-=+@]")


@dataclass(frozen=True)
class Page:
    title: str
    """Empty unless the file has several."""
    rows: dict[int, list[str]]
    """Those that hold anything, by the number that a spreadsheet shows."""


def ensure_small(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal("import-refused-size", most=LARGEST_FILE // MEGABYTE)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def decoded(data: bytes) -> str:
    ensure_small(len(data))
    if data.startswith(_OLD_OFFICE):
        raise Refusal("import-refused-xls")
    try:
        text = data.decode(_encoding(data)).lstrip("\ufeff").rstrip("\x1a\0")
    except UnicodeDecodeError:
        raise Refusal("import-refused-format") from None
    if re.search(r"[\x00-\x08]", text):
        raise Refusal("import-refused-format")
    if not text.strip():
        raise Refusal("import-refused-empty")
    # A Mac may store й as two characters, and text copied from a forum has no-break spaces.
    return re.sub(r"\r+\n|\r", "\n", unicodedata.normalize("NFC", text).replace("\u00a0", " "))


def _encoding(data: bytes) -> str:
    if marked := next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None):
        return marked
    if b"\0" in data.rstrip(b"\0"):
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # In Windows-1251 whole words are high bytes; in the Western page they are accents among Latin letters.
        western = re.search(rb"[A-Za-z]{2}[\xc0-\xff]|[\xc0-\xff][A-Za-z]{2}", data)
        return "cp1252" if western and not re.search(rb"[\xc0-\xff]{3}", data) else "cp1251"
    return "utf-8"


def read_pages(data: bytes, fit: Callable[[Page], int]) -> list[Page]:
    """A workbook's visible sheets, or a text file split by the separator that gives the best `fit`."""
    ensure_small(len(data))
    if is_workbook(data):
        return read_workbook(data)
    text = decoded(data)
    readings = [_split(text, separator) for separator in ";,\t|"]
    page, broken_row = max(readings, key=lambda reading: fit(reading[0]))
    if broken_row:
        raise Refusal("import-refused-quotes", row=broken_row)
    return [page]


def _split(text: str, separator: str) -> tuple[Page, int | None]:
    """The rows up to the first that cannot be read, and its number."""
    rows: list[list[str]] = []
    # Strict, or an unclosed quote would swallow the rows below it. Spaces after a closing quote are forgiven.
    tidy = re.sub(rf'" +(?=[{separator}\n]|$)', '"', text.rstrip(f"{separator} \n"))
    try:
        for row in csv.reader(io.StringIO(tidy), delimiter=separator, skipinitialspace=True, strict=True):
            rows.append(row)
            if len(rows) > MOST_ROWS:
                break
    except csv.Error:
        return _page("", rows), len(rows) + 1
    return _page("", rows), None


def _page(title: str, rows: Iterable[Sequence[str]]) -> Page:
    kept = {}
    for number, row in enumerate(rows, 1):
        if number > MOST_ROWS:
            raise Refusal("import-refused-rows", most=MOST_ROWS)
        cells = [_unguarded(cell.strip()) for cell in row[:MOST_COLUMNS]]
        if any(cells):
            kept[number] = cells
    return Page(title, kept)


def read_workbook(data: bytes) -> list[Page]:
    from openpyxl import load_workbook  # Slow to import, and most runs never need it.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise Refusal("import-refused-unpacked", most=LARGEST_UNPACKED // MEGABYTE)
            results = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            formulas = load_workbook(io.BytesIO(data), read_only=True)
            titles = [sheet.title for sheet in results.worksheets if sheet.sheet_state == "visible"]
            if len(titles) > MOST_PAGES:
                raise Refusal("import-refused-pages", most=MOST_PAGES)
            return [_page(title if titles[1:] else "", _texts(results[title], formulas[title])) for title in titles]
    except Refusal:
        raise
    except Exception:  # A damaged workbook can fail anywhere in the zip, XML and openpyxl layers.
        raise Refusal("import-refused-format") from None


def _texts(results: Any, formulas: Any) -> Iterator[list[str]]:
    """A formula that was never calculated is given as written, so that it is not taken for a blank."""
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # Some programs declare a smaller size than they fill.
    for row, written in zip(*(sheet.iter_rows(max_col=MOST_COLUMNS) for sheet in (results, formulas)), strict=True):
        values = (
            source.value if cell.value is None and cell.data_type == "n" else cell.value
            for cell, source in zip(row, written, strict=True)
        )
        yield ["" if value is None else str(value) for value in values]


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell


def csv_file(rows: Iterable[Sequence[int | str]], separator: str) -> bytes:
    """Excel needs the BOM to see UTF-8, and would run text that begins like a formula but for the apostrophe."""
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(
        [f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig")

"""Encodings and empty rows, as editors and spreadsheets leave them."""

import io
from pathlib import Path

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font

from bot.features.transfer.files.cells import MOST_ROWS, decoded, read_workbook
from engine.refusal import Refusal
from tests.bot.features.transfer.test_roster_files import CLEAN, ROWS, workbook

LAST_ROW = 2**20


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Name,Strength\nRenée,3\nZoë,4\n", "cp1252"),
        ("Name,Strength,Intelligence,Spirit\nВетка,3,4,4\n", "cp1251"),
        ("Name,Strength\n" + "Ash,3\n" * 50_000 + "Ветка,3\n", "utf-8"),
        (CLEAN, "utf-32"),
        ((Path(__file__).parents[3] / "formats/released/house.toml").read_text("utf-8"), "cp1251"),
        ("Name,Strength\n" + "Ash,3\n" * 30 + "Рысь,3\n", "cp1251"),
        ("Name,Strength\nAsh,3\nИва,3\n", "cp1251"),
        ("Name,Strength\nÉclair,3\nFern’s kit,3\n", "cp1252"),
    ],
    ids=["western", "one russian name", "russian only at the end", "utf-32", "house", "one in 30", "short", "quote"],
)
def test_text_is_read_in_its_encoding(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251", "utf-16", "utf-16-le", "utf-16-be"])
def test_the_end_mark_of_old_programs_is_dropped(encoding):
    assert decoded((CLEAN + "\x1a").encode(encoding)) == CLEAN


def test_a_picture_is_refused():
    with pytest.raises(Refusal, match="import-refused-format"):
        decoded(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))


@pytest.mark.parametrize("row", [MOST_ROWS + 1, LAST_ROW])
def test_a_formatted_empty_row_far_down_is_passed_over(row):
    book = load_workbook(io.BytesIO(workbook(ROWS)))
    book.active.cell(row, 1).font = Font(bold=True)
    book.save(saved := io.BytesIO())
    assert read_workbook(saved.getvalue()) == read_workbook(workbook(ROWS))


def test_only_filled_rows_count_towards_a_sheets_limit():
    rows = [[" "], [], *[["x"]] * MOST_ROWS]
    (page,) = read_workbook(workbook(rows))
    assert list(page.rows) == list(range(3, MOST_ROWS + 3))
    with pytest.raises(Refusal, match="import-refused-rows"):
        read_workbook(workbook([*rows, ["x"]]))

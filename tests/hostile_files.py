"""Uploads made to be dear or harmful, and the largest that are fair. The tests and the benchmark share them."""

import io
import json
import zipfile
from functools import cache

from openpyxl import Workbook

from engine.catalog import systems

ROSTER = "Name,Strength,Intelligence,Spirit\nFern,3,4,4\n"
_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_STRINGS_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"


@cache
def hostile_files():
    """By name: the file's name and its content."""
    header, row = ROSTER.splitlines(keepends=True)
    accents = "\u0301" * 15_000 + "\u0316" * 15_000
    cats = 'system = "cats"\n'
    files = {
        "blank lines": ("cats.csv", ROSTER + "\n" * 1_000_000),
        "blank lines within": ("cats.csv", header + "\n" * 1_000_000 + row),
        "blank lines of spaces": ("cats.csv", " \n" * 500_000 + ROSTER),
        "carriage returns": ("cats.csv", header + "\r" * 80_000 + row),
        "accents in a name": ("cats.csv", ROSTER.replace("Fern", "Fern" + accents)),
        "accents in a note": ("cats.csv", f"{header.strip()},Notes\n{row.strip()},a{accents * 16}\n"),
        "question marks": ("cats.csv", ROSTER.replace("Fern", "?" * 100_000 + "x")),
        "shared string": ("cats.xlsx", _one_string_in_many_cells("x" * 2_000_000 + " ", rows=8)),
        "shared string everywhere": ("cats.xlsx", _one_string_in_many_cells("x" * 2_000_000 + " ", rows=400)),
        "dotted key": ("cats.toml", cats + ".".join(["a"] * 15_000) + " = 1"),
        "dotted section": ("cats.toml", cats + "[" + " . ".join(['"a"', "'b'"] * 50_000)),
        "unknown keys": ("cats.toml", cats + "".join(f"k{number}=1\n" for number in range(100_000))),
        "nested brackets": ("cats.toml", cats + "a = " + "[" * 100_000),
        "long number": ("cats.toml", cats + "a = " + "9" * 100_000),
        "repeated knacks": (
            "cats.toml",
            cats + "[builds.a]\nstrength = 1\nintelligence = 1\nspirit = 1\nknacks = [" + '"feint",' * 100_000 + "]",
        ),
        "standings": ("table.json", table_file(week={"brought": {f"Cat {n}": n for n in range(20_000)}})),
        "prey of size -1": ("table.json", table_file(pieces=[piece(size=-1)])),
        "zone of many parts": ("table.json", table_file().replace("UTC", "a/" * 400_000 + "a")),
        "escaped accents": ("table.json", table_file().replace('"Fern"', json.dumps("Fern" + accents * 5))),
    }
    return {name: (title, data.encode() if isinstance(data, str) else data) for name, (title, data) in files.items()}


def full_roster(strength=3):
    """As many cats as a table holds."""
    rows = (f'Cat {number},{strength},4,4,2,1,"Feint, Timely Dodge"\n' for number in range(500))
    return ("Name,Strength,Intelligence,Spirit,Swat,Bite,Knacks\n" + "".join(rows)).encode()


def piece(**changes):
    return {"prey": "mouse", "hunter": "Fern", "day": "2030-01-14", "size": 1} | changes


def table_file(**pile):
    """With a character of each system, the first of them the cat Fern."""
    rules = {name: system.rules() for name, system in systems().items()}
    sheets = {name: next(iter(system.builds(rules[name]).values())) for name, system in systems().items()}
    characters = [
        {"system": name, "name": "Fern" if name == "cats" else name, "gender": "f", "sheet": _plain(sheet)}
        for name, sheet in sheets.items()
    ]
    all_stores = {name: _plain(system.new_stores()) for name, system in systems().items()}
    all_stores["cats"] |= pile
    return json.dumps(
        {
            "format": "turnkeeper-table",
            "version": 1,
            "settings": {"language": "en", "zone": "UTC"},
            "rules": {name: _plain(own) for name, own in rules.items()},
            "camps": all_stores,
            "characters": characters,
        }
    )


def _plain(model):
    return model.model_dump(mode="json")


def workbook_parts(strings, rows):
    """The XML of a workbook, by file name. A cell is a number, or the place of a shared string as text."""
    Workbook().save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as table_file:
        parts = {name: table_file.read(name).decode() for name in table_file.namelist()}
    cells = ("".join(f'<c t="{"s" if isinstance(v, str) else "n"}"><v>{v}</v></c>' for v in row) for row in rows)
    sheet = "".join(f'<row r="{number}">{row}</row>' for number, row in enumerate(cells, 1))
    shared = "".join(f'<si><t xml:space="preserve">{string}</t></si>' for string in strings)
    declared = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{_STRINGS_TYPE}"/></Types>'
    return parts | {
        "[Content_Types].xml": parts["[Content_Types].xml"].replace("</Types>", declared),
        "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{_MAIN}"><sheetData>{sheet}</sheetData></worksheet>',
        "xl/sharedStrings.xml": f'<sst xmlns="{_MAIN}">{shared}</sst>',
    }


def zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as table_file:
        for name, content in parts.items():
            table_file.writestr(name, content)
    return out.getvalue()


def _one_string_in_many_cells(string, rows):
    return zipped(workbook_parts([string], [["0"] * 100] * rows))

"""Each of our parsers of text and files, with good inputs to start from."""

import argparse
import io
import json
import tempfile
import tomllib
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import tomli_w

from bot.app.cli import replay
from bot.features.log.views.journal import journal_file
from bot.features.transfer.files.faults import Faults
from bot.features.transfer.files.house import house_file
from bot.features.transfer.files.reading import Reading, TableSnapshot, read_file
from bot.features.transfer.files.roster.entry import Entry
from bot.features.transfer.files.roster.export import roster_file
from bot.render.texts import LANGUAGES, Texts
from engine.catalog import systems
from engine.cliche.enemy import typed_encounter, written
from engine.dice import LiveDice
from engine.referee.advance import begin
from engine.referee.simulate import contenders, match_setup
from engine.refusal import Refusal
from engine.roll import notation
from tests.fuzz.mutation import reshaped
from tests.fuzz.search import Parser
from tests.hostile_files import ROSTER, piece, table_file, workbook_parts, zipped

_RULES = {name: system.rules() for name, system in systems().items()}
_BETWEEN_PARTS = b"\n<!---->\n"


def _dice():
    def read(data):
        text, accepted = data.decode(errors="replace"), False
        for check in (_rolls_within_bounds, _enemy_reads_back):
            try:
                check(text)
                accepted = True
            except Refusal as refusal:
                Texts("ru")(refusal.key, **refusal.details)
        return accepted

    seeds = ["3к6", "2d6 + 3 jump", "(d8+2)×2", "3d100kh1", "d% / 2 (luck)", "л(4)/с(6)/т(3)", "4/6/3 + l1 m2 h3"]
    seeds += ["атака d20+4 с помехой", "3#4d6!dl[claws] drop 1"]
    words = ["d", "к", "kh", "kl", "%", "×", "x", "÷", "/", "—", "d6", "+1", "л", "(4)", "m", "!", "#", "[", " adv"]
    return Parser(read, [seed.encode() for seed in seeds], words, pumped_size=45)


def _rolls_within_bounds(text):
    formula = notation.parse.__wrapped__(text)
    assert formula.lowest <= formula.roll(LiveDice(1)).total <= formula.highest


def _enemy_reads_back(text):
    packs = typed_encounter(text).packs
    assert typed_encounter(written(packs)).packs == packs


def _upload(data):
    """What is accepted must also survive the way back from the reader, and give sheets to play with."""
    t = Texts("en")
    try:
        reading = read_file(data, TableSnapshot(language=t.language, rules=_RULES))
    except Refusal as refusal:
        t(refusal.key, **refusal.details)
        return False
    except Faults as faults:
        faults.text(t).encode()
        return False
    assert Reading.model_validate_json(reading.model_dump_json()) == reading
    brought = reading.table_file.rules.items() if reading.table_file else [reading.house] if reading.house else []
    for name, rules in brought:
        assert contenders(systems()[name], rules)
        assert systems()[name].openings(rules)
    return True


def _csv():
    seeds = [ROSTER.encode(), ROSTER.encode("utf-16"), "Имя;Сила;Ум;Дух;Умения\nВетка;3;4;4;Финт".encode("cp1251")]
    for name, system in systems().items():
        builds = system.builds(_RULES[name]).items()
        entries = [Entry(system=name, name=build, gender="f", sheet=sheet) for build, sheet in builds]
        seeds += [roster_file(Texts(language), name, _RULES[name], entries[:2]) for language in LANGUAGES]
    return Parser(_upload, seeds, ["Name", "Сила", "Feint,", "total", "2d100", '""', '" ', "\r\n", "|", "3,0", "'="])


def _xlsx():
    """The input is the XML of the parts that hold the data, since a spoilt zip fails on its checksum alone."""
    parts = workbook_parts(["Name", "Strength", "Intelligence", "Spirit", "Fern"], ["0123", ["4", 3, 4, 4]])
    names = ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/workbook.xml"]

    def read(data):
        return _upload(zipped(parts | dict(zip(names, data.split(_BETWEEN_PARTS), strict=False))))

    words = ["row/><", 'c t="s"><v>0</v></c><', "c><f>1+1</f></c><", "si><t>x</t></si><", ' r="XFD9"', "&amp;", "&#1;"]
    return Parser(read, [_BETWEEN_PARTS.join(parts[name].encode() for name in names)], words)


def _house():
    def reshape(data, chance):
        return tomli_w.dumps(reshaped(tomllib.loads(data.decode()), chance)).encode()

    seeds = [house_file(Texts("en"), name, rules) for name, rules in _RULES.items()]
    words = ["a.", '"a".', "[a]\n", "[[a]]\n", "a=1\n", "{a=", '"""', "'''", "\\u0000", "nan", "0x", "f", "system"]
    return Parser(_upload, seeds, words, reshape)


def _json_reshaped(data, chance):
    return json.dumps(reshaped(json.loads(data), chance)).encode()


_JSON_WORDS = ["null", '"a":1,', "{},", "[", '{"a":', "\\u0000", "\\ud800", "\\u0301\\u0316", "1e999", "NaN", "a/"]


def _table():
    week = {"monday": "2030-01-14", "brought": {"Fern": 3, "Ash": 1}, "eaten": 1}
    plain = table_file(pieces=[piece(), piece(prey="vole")], week=week)
    with_content = json.loads(plain)
    for name, rules in _RULES.items():
        content = rules.content.model_dump(mode="json")
        with_content["rules"][name]["house"] = {family: dict([*own.items()][:1]) for family, own in content.items()}
    return Parser(_upload, [plain.encode(), json.dumps(with_content).encode()], _JSON_WORDS, _json_reshaped)


def _journal():
    def read(data):
        printed = io.TextIOWrapper(io.BytesIO(), "utf-8")
        with tempfile.TemporaryDirectory() as folder, redirect_stdout(printed), redirect_stderr(io.StringIO()):
            (path := Path(folder, "journal.json")).write_bytes(data)
            return replay.main(argparse.Namespace(file=path)) == 0

    seeds = []
    for name, system in systems().items():
        first = next(iter(contenders(system, _RULES[name])))
        for opening in {opening.kind: opening for opening in system.openings(_RULES[name])}.values():
            sides = [[first]] * (1 if opening.party else 2)
            setup = match_setup(system, _RULES[name], opening.kind, opening.terms, sides)
            seeds.append(journal_file(begin(setup, {}, LiveDice(1)).entries))
    return Parser(read, seeds, _JSON_WORDS, _json_reshaped)


PARSERS = {"dice": _dice, "csv": _csv, "xlsx": _xlsx, "house": _house, "table": _table, "journal": _journal}

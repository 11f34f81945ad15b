"""What a file holds for a table. It follows from the file and a `Basis` alone, so any process can work it out."""

from typing import Any, NamedTuple

import orjson
from pydantic import Field

from bot.files.archive import Archive, Member, read_archive
from bot.files.cells import Page, decoded, is_workbook
from bot.files.changes import sheet_changes
from bot.files.faults import Faults
from bot.files.house import looks_like_toml, read_house, sheet_faults
from bot.files.roster import Entry, read_roster
from bot.play.names import name_key
from bot.render.texts import Texts
from engine.model import Frozen
from engine.rules import AnyRules, Rules


class Resident(NamedTuple):
    """A character that the table already has."""

    system: str
    name: str
    gender: str
    sheet: str
    """As it is stored, which is cheap to send and to compare."""


class Basis(Frozen):
    """All that a reading needs to know of the table."""

    language: str
    rules: dict[str, AnyRules]
    present: tuple[Resident, ...] = ()
    pointed: tuple[int, ...] = ()
    """The GM's answers about a roster's columns."""


class Reading(Frozen):
    """Of a roster, a house file or a whole table."""

    roster: tuple[Member, ...] = ()
    ignored: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()
    house: tuple[str, AnyRules] | None = None
    """A system, and its rules with the file's content."""
    archive: Archive | None = None
    altered: dict[str, str] = Field(default_factory=dict)
    """How each member differs from its namesake at the table, by its key."""

    @property
    def members(self) -> tuple[Member, ...]:
        return self.archive.characters if self.archive else self.roster

    def holds(self, then: Basis, now: Basis) -> bool:
        """Whether what was read on one basis would be read on the other."""
        if then.rules != now.rules:
            return False
        changed = set(then.present) ^ set(now.present)
        if self.house:
            return all(one.system != self.house[0] for one in changed)
        if self.archive or not changed:
            return not changed
        return {name_key(one.name) for one in changed}.isdisjoint(member.key for member in self.roster)


def read_file(file: bytes | list[Page], basis: Basis) -> Reading:
    """The kind of file is told by what it holds, never by its name. Raises a Refusal or Faults."""
    t = Texts(basis.language)
    present = [Entry.model_validate(one._asdict() | {"sheet": orjson.loads(one.sheet)}) for one in basis.present]
    reading, known = _contents(t, file, basis, present), {one.key: one for one in present}
    pairs = ((one, old) for one in reading.members if (old := known.get(one.key)))
    rules = basis.rules | (reading.archive.rules if reading.archive else {})
    altered = {
        one.key: sheet_changes(t, old, one, rules[one.system]) if one.system == old.system else ""
        for one, old in pairs
        if (one.name, one.gender, one.sheet) != (old.name, old.gender, old.sheet)
    }
    return reading.but(altered=altered)


def _contents(t: Texts, file: bytes | list[Page], basis: Basis, present: list[Entry]) -> Reading:
    rules = basis.rules
    text = decoded(file) if isinstance(file, bytes) and not is_workbook(file) else ""
    if text.lstrip().startswith("{"):
        archive = read_archive(t, text)
        _ensure_playable(t, rules | archive.rules, [*present, *archive.characters])
        return Reading(archive=archive)
    if looks_like_toml(text):
        system, house = read_house(t, text, rules)
        with_house = rules[system].but(house=house)
        _ensure_playable(t, {system: with_house}, present)
        return Reading(house=(system, with_house))
    roster = read_roster(t, file, rules, present, basis.pointed)
    members, ignored, guessed = (Member(**dict(entry)) for entry in roster.entries), roster.ignored, roster.guessed
    return Reading(roster=tuple(members), ignored=tuple(dict.fromkeys(ignored)), guessed=tuple(dict.fromkeys(guessed)))


def _ensure_playable(t: Texts, rules: dict[str, Rules[Any]], entries: list[Entry]) -> None:
    """A later entry replaces its namesake."""
    after, faults = {entry.key: entry for entry in entries}.values(), []
    for system, own in rules.items():
        faults += sheet_faults(t, system, own, ((one.name, one.sheet) for one in after if one.system == system))
    if faults:
        raise Faults(faults)

"""What a file holds for a table. It follows from the file and a `Basis` alone, so any process can work it out."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import orjson
from pydantic import Field

from bot.files.archive import FORMAT, Archive, Member, is_packed, read_archive, unpacked
from bot.files.cells import Page, decoded, is_workbook
from bot.files.changes import member_changes, same_sheet
from bot.files.faults import Faults
from bot.files.house import looks_like_toml, read_house, sheet_faults
from bot.files.roster import read_roster
from bot.files.ties import tied
from bot.play.names import name_key, spelling_key
from bot.play.newcomers import Ties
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
    ties: Ties = Ties()


class Basis(Frozen):
    """All that a reading needs to know of the table."""

    language: str
    rules: dict[str, AnyRules]
    present: tuple[Resident, ...] = ()
    pointed: tuple[int, ...] = ()
    """The GM's answers about a roster's columns."""
    clans: tuple[str, ...] | None = ()
    """Their names, or None at a private table, which can have none."""


class Reading(Frozen):
    """Of a roster, a house file or a whole table."""

    roster: tuple[Member, ...] = ()
    ignored: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """Sentences about what is left out."""
    house: tuple[str, AnyRules] | None = None
    """A system, and its rules with the file's content."""
    archive: Archive | None = None
    altered: dict[str, str] = Field(default_factory=dict)
    """How each member differs from its namesake at the table, by its key."""
    only_tied: frozenset[str] = frozenset()
    """The keys of those among them who keep their sheets."""

    @property
    def members(self) -> tuple[Member, ...]:
        return self.archive.characters if self.archive else self.roster

    def with_members(self, members: Iterable[Member]) -> "Reading":
        members = tuple(members)
        return self.but(archive=self.archive.but(characters=members)) if self.archive else self.but(roster=members)

    def holds(self, then: Basis, now: Basis) -> bool:
        """Whether what was read on one basis would be read on the other."""
        if (then.rules, then.clans) != (now.rules, now.clans):
            return False
        changed = set(then.present) ^ set(now.present)
        if self.house:
            return all(one.system != self.house[0] for one in changed)
        if self.archive or not changed:
            return not changed
        named = (name_key(name) for member in self.roster for name in (member.name, member.mentor) if name)
        return {name_key(one.name) for one in changed}.isdisjoint(named)


def read_file(file: bytes | list[Page], basis: Basis) -> Reading:
    """The kind of file is told by what it holds, never by its name. Raises a Refusal or Faults."""
    t = Texts(basis.language)
    present = [
        Member.model_validate(
            {"system": system, "name": name, "gender": gender, "sheet": orjson.loads(sheet)} | ties._asdict()
        )
        for system, name, gender, sheet, ties in basis.present
    ]
    reading, known = _contents(t, file, basis, present), {one.key: one for one in present}
    if basis.clans is None:
        reading = _without_clans(t, reading)
    reading = _completed(reading, known, basis.clans or ())
    pairs = [(old, one) for one in reading.members if (old := known.get(one.key))]
    rules = basis.rules | (reading.archive.rules if reading.archive else {})
    altered = {
        one.key: member_changes(t, old, one, rules[one.system]) if one.system == old.system else ""
        for old, one in pairs
        if one.ties != old.ties or not same_sheet(old, one)
    }
    only_tied = (one.key for old, one in pairs if one.ties != old.ties and same_sheet(old, one))
    return reading.but(altered=altered, only_tied=frozenset(only_tied))


def _without_clans(t: Texts, reading: Reading) -> Reading:
    archive = reading.archive
    if not (any(one.clan for one in reading.members) or (archive and archive.clans)):
        return reading
    noted = reading.but(
        archive=archive and archive.but(clans=()), notes=(t.plain("import-note-private"), *reading.notes)
    )
    return noted.with_members(one.but(clan=None) for one in reading.members)


def _completed(reading: Reading, known: dict[str, Member], clans: tuple[str, ...]) -> Reading:
    """Each member keeps the ties of which the file says nothing. Names are spelled as the table will have them."""
    names = {key: one.name for key, one in known.items()} | {one.key: one.name for one in reading.members}
    spellings = {name_key(clan): clan for clan in clans}
    members = []
    for one in reading.members:
        old = known[one.key].ties if one.key in known else Ties()
        ties = Ties(*(kept if (said := getattr(one, key)) is None else said for key, kept in old._asdict().items()))
        clan, mentor = spellings.get(name_key(ties.clan), ties.clan), names.get(spelling_key(ties.mentor), "")
        members.append(one.but(**ties._replace(clan=clan, mentor=mentor)._asdict()))
    return reading.with_members(members)


def _contents(t: Texts, file: bytes | list[Page], basis: Basis, present: list[Member]) -> Reading:
    rules = basis.rules
    text = ""
    if isinstance(file, bytes) and not is_workbook(file):
        text = unpacked(file) if is_packed(file) else decoded(file)
    # Something pasted before a table's file is a fault of that file, and no sign of a roster.
    if text.lstrip().startswith("{") or f'"{FORMAT}"' in text[:200]:
        archive = read_archive(t, text)
        _ensure_playable(t, rules | archive.rules, [*present, *archive.characters])
        return Reading(archive=archive)
    if looks_like_toml(text):
        system, house = read_house(t, text, rules)
        with_house = rules[system].but(house=house)
        _ensure_playable(t, {system: with_house}, present)
        return Reading(house=(system, with_house))
    roster = read_roster(t, file, rules, present, basis.pointed)
    entries, notes = tied(roster, present, basis.clans)
    return Reading(
        roster=tuple(Member(**dict(entry)) for entry in entries),
        ignored=tuple(dict.fromkeys(roster.ignored)),
        guessed=tuple(dict.fromkeys(roster.guessed)),
        notes=tuple(notes),
    )


def _ensure_playable(t: Texts, rules: dict[str, Rules[Any]], entries: list[Member]) -> None:
    """A later entry replaces its namesake."""
    after, faults = {entry.key: entry for entry in entries}.values(), []
    for system, own in rules.items():
        faults += sheet_faults(t, system, own, ((one.name, one.sheet) for one in after if one.system == system))
    if faults:
        raise Faults(faults)

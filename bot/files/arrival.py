"""What a file would change at a table: worked out in full, shown, and only then written."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from markupsafe import Markup

from bot.files.archive import Archive, Member
from bot.files.cells import Page
from bot.files.changes import KEPT_SETTINGS, content_changes, piece_names, stranded, table_changes
from bot.files.faults import Faults
from bot.files.reading import Basis, Reading, Resident, read_file
from bot.play.character import MOST_A_TABLE, Character
from bot.play.clans import Clan
from bot.play.names import name_key, shown
from bot.play.newcomers import Newcomer, admit
from bot.play.table import Table
from bot.render.screen import lines, paragraphs, width
from bot.render.stats import value_label
from bot.render.texts import Texts
from engine.catalog import systems
from engine.refusal import Refusal
from engine.rules import Content, Rules
from engine.stats import all_stats

_LIST_ROOM = 900
"""Characters for one list of a preview, so that the longest preview fits a message."""
_NOTE_ROOM = 450


def basis_of(t: Texts, table: Table, characters: list[Character], pointed: tuple[int, ...] = ()) -> Basis:
    rows = (each.row for each in characters)
    return Basis(
        language=t.language,
        rules={name: table.rules(name) for name in systems()},
        present=tuple(Resident(row.system, row.name, row.gender, row.sheet) for row in rows),
        pointed=pointed,
    )


@dataclass
class Arrival:
    table: Table
    present: dict[str, Character]
    """By `name_key`."""
    members: list[Member] = field(default_factory=list)
    house: tuple[str, Content] | None = None
    archive: Archive | None = None
    ignored: list[str] = field(default_factory=list)
    altered: dict[str, str] | None = None
    """As in a `Reading`. Without it the sheets are compared here."""
    guessed: list[str] = field(default_factory=list)
    clans: Sequence[Clan] = ()

    @classmethod
    async def read(cls, t: Texts, table: Table, file: bytes | list[Page]) -> "Arrival":
        """In this process and with no limit on time, so only for a file that is trusted. Raises as `of` does."""
        characters = await Character.of_table(table)
        return cls.of(t, table, characters, read_file(file, basis_of(t, table, characters)), await Clan.of_table(table))

    @classmethod
    def of(
        cls, t: Texts, table: Table, characters: list[Character], reading: Reading, clans: Sequence[Clan] = ()
    ) -> "Arrival":
        """Raises a Refusal or Faults."""
        present = {name_key(each.row.name): each for each in characters}
        house = (reading.house[0], reading.house[1].house) if reading.house else None
        members, ignored = list(reading.members), list(reading.ignored)
        arrival = cls(
            table, present, members, house, reading.archive, ignored, reading.altered, list(reading.guessed), clans
        )
        arrival._ensure_fits(t)
        return arrival

    @property
    def rules(self) -> dict[str, Rules[Any]]:
        """As they will be."""
        rules = {name: self.table.rules(name) for name in systems()}
        if self.house:
            rules[self.house[0]] = rules[self.house[0]].but(house=self.house[1])
        return rules | (self.archive.rules if self.archive else {})

    @cached_property
    def new(self) -> list[Member]:
        return [member for member in self.members if member.key not in self.present]

    @cached_property
    def changed(self) -> list[Member]:
        if self.altered is not None:
            return [member for member in self.members if member.key in self.altered]
        pairs = ((member, old) for member in self.members if (old := self.present.get(member.key)))
        return [
            one for one, old in pairs if (one.name, one.gender, one.sheet) != (old.row.name, old.row.gender, old.sheet)
        ]

    def _ensure_fits(self, t: Texts) -> None:
        if len(self.present) + len(self.new) > MOST_A_TABLE:
            raise Refusal("import-refused-crowd", most=MOST_A_TABLE)
        faults = []
        for member in self.changed:
            old = self.present[member.key].row
            if old.system != member.system:
                faults.append(t.plain("import-fault-other-game", name=member.name))
            elif old.scene_id:
                faults.append(t.plain("import-fault-busy", name=member.name))
        if faults:
            raise Faults(faults)

    def changes(self, t: Texts) -> list[str]:
        """A line for each setting, camp and character that would change."""
        return [*self._table_changes(t), *self._sheet_changes()]

    def _table_changes(self, t: Texts) -> list[str]:
        found = list(table_changes(t, self.table, self.archive)) if self.archive else []
        for system, rules in self.rules.items() if self.archive or self.house else ():
            # A house file's summary has lists of what comes and goes.
            found += content_changes(t, system, self.table.rules(system).content, rules.content, bool(self.archive))
        return found

    def _sheet_changes(self) -> list[str]:
        return [(self.altered or {}).get(one.key) or shown(one.name) for one in self.changed]

    def shows_all(self, t: Texts) -> bool:
        """Whether the summary has room for all the `changes`."""
        return all(_fitting(each, _LIST_ROOM) == len(each) for each in (self._table_changes(t), self._sheet_changes()))

    def summary(self, t: Texts) -> Markup:
        new, changed, settings = self.new, self.changed, self._table_changes(t)
        same = len(self.members) - len(new) - len(changed)
        games = ", ".join(t.plain(f"{name}-name") for name in dict.fromkeys(one.system for one in self.members))
        unclaimed = [shown(one.name) for one in self.members if self._loses_player(one)]
        return paragraphs(
            lines(t("import-whole"), _bulleted(t, settings)) if self.archive else games,
            self._house_summary(t, *self.house) if self.house else None,
            t("import-new", count=len(new), names=self._newcomers(t)) if new else None,
            lines(t("import-changed", count=len(changed)), _bulleted(t, self._sheet_changes())) if changed else None,
            t("import-same", count=same) if same else None,
            t("import-stranded", names=_listed(t, lost, _NOTE_ROOM)) if (lost := self._stranded(t)) else None,
            t("import-players-stay", names=_listed(t, unclaimed, _NOTE_ROOM)) if unclaimed else None,
            t("import-guessed", names=_listed(t, self.guessed, _NOTE_ROOM)) if self.guessed else None,
            t("import-ignored", names=_listed(t, self.ignored, _NOTE_ROOM)) if self.ignored else None,
        )

    def _stranded(self, t: Texts) -> list[str]:
        """A table's file replaces the table's own camps, and leaves its clans'."""
        keepers = [*([self.table] if self.house else []), *self.clans]
        changing = self.rules.items() if self.house or self.archive else ()
        return [
            each
            for name, new in changing
            for each in stranded(t, name, self.table.rules(name).content, new.content, keepers)
        ]

    def _loses_player(self, member: Member) -> bool:
        """Whether it will not be with the player that the file names."""
        if old := self.present.get(member.key):
            return member.owner not in (None, old.owner)
        return self.table.private and member.owner not in (None, self.table.home_chat)

    def _newcomers(self, t: Texts) -> str:
        """Each with what the file may have left to a guess or a section: its gender, and any rank but the usual."""
        picks = {name: all_stats()[name].listed(rules) for name, rules in self.rules.items() if name in all_stats()}
        ranks = {name: stat for name, stats in picks.items() for stat in stats if stat.key == "rank"}
        names = []
        for one in self.new:
            about = [t.plain(f"stat-gender-{one.gender}")]
            held = all_stats()[one.system].values(one.sheet).get("rank", "")
            if (rank := ranks.get(one.system)) and held != rank.default:
                about.append(value_label(t, rank, held, one.gender))
            names.append(f"{shown(one.name)} ({', '.join(about)})")
        return _listed(t, names, _LIST_ROOM if self.changed or self.archive else 2 * _LIST_ROOM)

    def _house_summary(self, t: Texts, system: str, house: Content) -> Markup:
        own, before = piece_names(t, system, house), piece_names(t, system, self.table.rules(system).house)
        gone = [name for place, name in before.items() if place not in own]
        return lines(
            t.plain(f"{system}-name"),
            t("import-house", names=_listed(t, list(own.values()), _LIST_ROOM)) if own else t("import-house-none"),
            t("import-house-gone", names=_listed(t, gone, _LIST_ROOM)) if gone else None,
            _bulleted(t, self._table_changes(t)),
            t("settings-running"),
        )

    async def write(self, now: int, importer: int) -> None:
        table = self.table
        if self.house:
            await table.change_rules(self.house[0], house=self.house[1].model_dump(mode="json"))
        if self.archive:
            await table.change_settings(now, **self.archive.settings.model_dump(exclude=KEPT_SETTINGS))
            for system, rules in self.archive.rules.items():
                await table.change_rules(system, **rules.model_dump(mode="json"))
            for system, camp in self.archive.camps.items():
                await table.set_camp(system, camp)
        changes = ((self.present[one.key], one.sheet, {"name": one.name, "gender": one.gender}) for one in self.changed)
        await Character.set_sheets(changes, now)
        newcomers = (Newcomer(*(getattr(member, name) for name in Newcomer._fields)) for member in self.new)
        await admit(table, newcomers, importer, now)


def _fitting(parts: list[str], room: int) -> int:
    """How many of the first ones."""
    for count, part in enumerate(parts):
        if (room := room - width(part) - 3) < 0:
            return count
    return len(parts)


def _listed(t: Texts, names: list[str], room: int) -> str:
    count = _fitting(names, room)
    listed = ", ".join(names[:count])
    return t.plain("import-and-more", names=listed, count=len(names) - count) if names[count:] else listed


def _bulleted(t: Texts, changes: list[str]) -> Markup:
    count = _fitting(changes, _LIST_ROOM)
    more = t("import-changes-more", count=len(changes) - count) if changes[count:] else None
    return lines(*(f"• {change}" for change in changes[:count]), more)

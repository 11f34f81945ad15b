"""What a file would change at a table: worked out in full, shown, and only then written."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from markupsafe import Markup

from bot.files.archive import Archive, Member
from bot.files.cells import Page
from bot.files.faults import Faults
from bot.files.reading import Basis, Reading, Resident, read_file
from bot.play.character import MOST_A_TABLE, Character
from bot.play.names import name_key, shown
from bot.play.newcomers import Newcomer, admit
from bot.play.table import Table
from bot.render.face import content_name
from bot.render.screen import lines, paragraphs, width
from bot.render.texts import Texts
from engine.catalog import systems
from engine.refusal import Refusal
from engine.rules import Content, Named, Rules

_LIST_ROOM = 900
"""Characters for one list of a preview, so that the longest preview fits a message."""


def basis_of(t: Texts, table: Table, characters: list[Character]) -> Basis:
    rows = (each.row for each in characters)
    return Basis(
        language=t.language,
        rules={name: table.rules(name) for name in systems()},
        present=tuple(Resident(row.system, row.name, row.gender, row.sheet) for row in rows),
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
    altered: frozenset[str] | None = None
    """As in a `Reading`. Without it the sheets are compared here."""

    @classmethod
    async def read(cls, t: Texts, table: Table, file: bytes | list[Page]) -> "Arrival":
        """In this process and with no limit on time, so only for a file that is trusted. Raises as `of` does."""
        characters = await Character.of_table(table)
        return cls.of(t, table, characters, read_file(file, basis_of(t, table, characters)))

    @classmethod
    def of(cls, t: Texts, table: Table, characters: list[Character], reading: Reading) -> "Arrival":
        """Raises a Refusal or Faults."""
        present = {name_key(each.row.name): each for each in characters}
        house = (reading.house[0], reading.house[1].house) if reading.house else None
        members, ignored = list(reading.members), list(reading.ignored)
        arrival = cls(table, present, members, house, reading.archive, ignored, reading.altered)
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

    def summary(self, t: Texts) -> Markup:
        new, changed = self.new, self.changed
        same = len(self.members) - len(new) - len(changed)
        games = ", ".join(t.plain(f"{name}-name") for name in dict.fromkeys(one.system for one in self.members))
        return paragraphs(
            t("import-whole") if self.archive else games,
            self._house_summary(t, *self.house) if self.house else None,
            t("import-new", count=len(new), names=_names(t, new, 2 * _LIST_ROOM)) if new else None,
            t("import-changed", count=len(changed), names=_names(t, changed, _LIST_ROOM)) if changed else None,
            t("import-same", count=same) if same else None,
            t("import-ignored", names=_listed(t, self.ignored, _LIST_ROOM // 2)) if self.ignored else None,
        )

    def _house_summary(self, t: Texts, system: str, house: Content) -> Markup:
        own, before = _pieces(t, system, house), _pieces(t, system, self.table.rules(system).house)
        gone = [name for place, name in before.items() if place not in own]
        return lines(
            t.plain(f"{system}-name"),
            t("import-house", names=_listed(t, list(own.values()), _LIST_ROOM)) if own else t("import-house-none"),
            t("import-house-gone", names=_listed(t, gone, _LIST_ROOM)) if gone else None,
            t("settings-running"),
        )

    async def write(self, now: int, importer: int) -> None:
        table = self.table
        if self.house:
            await table.change_rules(self.house[0], house=self.house[1].model_dump(mode="json"))
        if self.archive:
            await table.change_settings(now, **self.archive.settings.model_dump(exclude={"gms", "shared_buttons"}))
            for system, rules in self.archive.rules.items():
                await table.change_rules(system, **rules.model_dump(mode="json"))
            for system, camp in self.archive.camps.items():
                await table.set_camp(system, camp)
        changes = ((self.present[one.key], one.sheet, {"name": one.name, "gender": one.gender}) for one in self.changed)
        await Character.set_sheets(changes, now)
        newcomers = (Newcomer(*(getattr(member, name) for name in Newcomer._fields)) for member in self.new)
        await admit(table, newcomers, importer, now)


def _pieces(t: Texts, system: str, house: Content) -> dict[str, str]:
    """The name of each piece, by its place."""
    return {
        f"{family}.{key}": content_name(t, f"{system}-{family.removesuffix('s')}", key, piece)
        if isinstance(piece, Named)
        else f"{family}.{key}"
        for family, pieces in house
        for key, piece in pieces.items()
    }


def _names(t: Texts, members: list[Member], room: int) -> str:
    return _listed(t, [f"{shown(one.name)} ({t.plain(f'stat-gender-{one.gender}')})" for one in members], room)


def _listed(t: Texts, names: list[str], room: int) -> str:
    for count, name in enumerate(names):
        if (room := room - width(name) - 2) < 0:
            return t.plain("import-and-more", names=", ".join(names[:count]), count=len(names) - count)
    return ", ".join(names)

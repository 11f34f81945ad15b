"""A whole table as versioned JSON. It holds no orders and no scenes, so no secrets."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, Literal

import orjson
from pydantic import Field, ValidationError

from bot.files.bounds import clipped, ensure_bounded
from bot.files.cells import LARGEST_FILE
from bot.files.faults import Faults
from bot.files.headings import BESIDE_THE_SHEET
from bot.files.house import ensure_sound, invalid, is_clean
from bot.files.roster import Entry
from bot.play.character import MOST_A_TABLE, Character
from bot.play.table import Table, TableSettings
from bot.render.stats import quoted
from bot.render.texts import Texts
from engine.catalog import systems
from engine.model import Frozen
from engine.refusal import Refusal
from engine.rules import AnyRules
from engine.sheet import Sheet
from engine.stats import all_stats
from engine.system import AnyCamp

FORMAT = "turnkeeper-table"
VERSION = 1
_ONLY_IN_ROSTERS = {stat.key for stat in BESIDE_THE_SHEET}


class Member(Entry):
    owner: int | None = Field(None, gt=0, lt=2**63)
    approved: bool = True
    hurt_at: int | None = Field(None, ge=0, lt=2**40)

    @classmethod
    def of(cls, character: Character) -> "Member":
        columns = {name: getattr(character.row, name) for name in cls.model_fields if name not in _ONLY_IN_ROSTERS}
        return cls.model_validate(columns | {"sheet": character.sheet})


class Archive(Frozen):
    format: Literal["turnkeeper-table"]
    version: int
    settings: TableSettings
    rules: dict[str, AnyRules]
    camps: dict[str, AnyCamp]
    characters: tuple[Member, ...] = Field(max_length=MOST_A_TABLE)


def archive_file(
    table: Table, characters: list[Character], playing: Mapping[int, tuple[Sheet, int | None]] | None = None
) -> bytes:
    """`playing` is as `sheets_in_play` gives it."""
    members = []
    for each in characters:
        sheet, hurt_at = (playing or {}).get(each.id) or (each.sheet, each.row.hurt_at)
        members.append(Member.of(each).but(sheet=all_stats()[each.system].portable(sheet), hurt_at=hurt_at))
    archive = Archive(
        format="turnkeeper-table",
        version=VERSION,
        settings=table.settings.but(gms=()),
        rules={name: table.rules(name) for name in systems()},
        camps={name: table.camp(name) for name in systems()},
        characters=tuple(members),
    )
    left_out: dict[str, Any] = {
        "settings": {"shared_buttons", "last_night"},
        "characters": {"__all__": _ONLY_IN_ROSTERS},
    }
    compact = archive.model_dump_json(exclude=left_out).encode()
    if len(compact) > LARGEST_FILE // 2:
        return compact  # Indented, it would hardly fit, and finding that out costs as much again.
    readable = archive.model_dump_json(indent=1, exclude=left_out).encode()
    return readable if len(readable) <= LARGEST_FILE else compact


def read_archive(t: Texts, text: str) -> Archive:
    """Raises a Refusal or Faults."""
    try:
        given = clipped(orjson.loads(text))
    except orjson.JSONDecodeError as error:
        raise Refusal("import-refused-json", row=error.lineno) from None
    if not isinstance(given, dict) or given.get("format") != FORMAT:
        raise Refusal("import-refused-not-a-table")
    if given.get("version") != VERSION:
        raise Refusal("import-refused-version", version=quoted(str(given.get("version"))), known=VERSION)
    try:
        archive = Archive.model_validate(given)
    except ValidationError as error:
        raise invalid(t, error) from None
    places = _misfits(archive)
    if places:
        raise Faults([t.plain("import-at-key", place=place, fix=t.plain("import-fix-edited")) for place in places])
    firsts: dict[str, int] = {}
    for at, member in enumerate(archive.characters):
        if firsts.setdefault(member.key, at) != at:
            fix = t.plain("import-fix-namesake", name=member.name)
            raise Faults([t.plain("import-at-key", place=f"characters.{at}.name", fix=fix)])
    for name, camp in archive.camps.items():
        ensure_bounded(t, camp, f"camps.{name}")
    for at, member in enumerate(archive.characters):
        ensure_bounded(t, member.sheet, f"characters.{at}.sheet")
    for name, rules in archive.rules.items():
        ensure_bounded(t, rules, f"rules.{name}")
        ensure_sound(t, name, rules)
    return archive


def _misfits(archive: Archive) -> list[str]:
    """The places of values that are well formed, but that the bot itself could not have written."""
    known: dict[str, Any] = systems()
    places = [f"settings.{name}" for name in _odd_settings(archive.settings)]
    for name, rules in archive.rules.items():
        if name not in known or type(rules) is not known[name].rules_type:
            places.append(f"rules.{quoted(name)}")
        else:
            odd = (each.name for each in known[name].settings if getattr(rules, each.name) not in each.values)
            places += [f"rules.{name}.{setting}" for setting in odd]
    for name, camp in archive.camps.items():
        if name not in known or type(camp) is not type(known[name].new_camp()):
            places.append(f"camps.{quoted(name)}")
    sheet_types = {name: type(next(iter(system.builds(system.rules()).values()))) for name, system in known.items()}
    for at, member in enumerate(archive.characters):
        if type(member.sheet) is not sheet_types.get(member.system):
            places.append(f"characters.{at}.system")
        elif all_stats()[member.system].portable(member.sheet) != member.sheet:
            places.append(f"characters.{at}.sheet")
        if not is_clean(member.name):
            places.append(f"characters.{at}.name")
    return places


def _odd_settings(settings: TableSettings) -> list[str]:
    off, offset = settings.systems_off, datetime.now(settings.timezone).utcoffset() or timedelta()
    sound = {
        "systems_off": len(off) == len(set(off)) and set(off) < systems().keys(),
        "zone": timedelta(hours=-12) <= offset <= timedelta(hours=14),
        "gms": len(settings.gms) <= MOST_A_TABLE and all(0 < gm < 2**63 for gm in settings.gms),
    }
    return [name for name, is_sound in sound.items() if not is_sound]

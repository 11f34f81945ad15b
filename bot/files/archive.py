"""A whole table as versioned JSON. It holds no orders and no scenes, so no secrets."""

from typing import Any, Literal

import orjson
from pydantic import Field, ValidationError

from bot.files.cells import LARGEST_FILE
from bot.files.faults import Faults
from bot.files.house import ensure_sound, is_clean, model_faults
from bot.files.roster import Entry
from bot.play.character import MOST_A_TABLE, Character
from bot.play.table import Table, TableSettings
from bot.render.stats import quoted
from bot.render.texts import Texts
from engine.catalog import systems
from engine.model import Frozen
from engine.refusal import Refusal
from engine.rules import AnyRules
from engine.stats import all_stats
from engine.system import AnyCamp

FORMAT = "turnkeeper-table"
VERSION = 1


class Member(Entry):
    owner: int | None = Field(None, gt=0, lt=2**63)
    approved: bool = True
    hurt_at: int | None = Field(None, ge=0, lt=2**40)

    @classmethod
    def of(cls, character: Character) -> "Member":
        columns = {name: getattr(character.row, name) for name in cls.model_fields}
        return cls.model_validate(columns | {"sheet": character.sheet})


class Archive(Frozen):
    format: Literal["turnkeeper-table"]
    version: int
    settings: TableSettings
    rules: dict[str, AnyRules]
    camps: dict[str, AnyCamp]
    characters: tuple[Member, ...] = Field(max_length=MOST_A_TABLE)


def archive_file(table: Table, characters: list[Character]) -> bytes:
    members = map(Member.of, characters)
    archive = Archive(
        format="turnkeeper-table",
        version=VERSION,
        settings=table.settings.but(gms=()),
        rules={name: table.rules(name) for name in systems()},
        camps={name: table.camp(name) for name in systems()},
        characters=tuple(each.but(sheet=all_stats()[each.system].portable(each.sheet)) for each in members),
    )
    readable = archive.model_dump_json(indent=1).encode()
    return readable if len(readable) <= LARGEST_FILE else archive.model_dump_json().encode()


def read_archive(t: Texts, text: str) -> Archive:
    """Raises a Refusal or Faults."""
    try:
        given = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Refusal("import-refused-json", row=error.lineno) from None
    if not isinstance(given, dict) or given.get("format") != FORMAT:
        raise Refusal("import-refused-not-a-table")
    if given.get("version") != VERSION:
        raise Refusal("import-refused-version", version=quoted(str(given.get("version"))), known=VERSION)
    known = systems()
    try:
        archive = Archive.model_validate(given)
    except ValidationError as error:
        raise Faults(model_faults(t, error)) from None
    places = _misfits(archive)
    if places:
        raise Faults([t.plain("import-at-key", place=place, fix=t.plain("import-fix-edited")) for place in places])
    for name in known.keys() & archive.rules.keys():
        ensure_sound(t, name, archive.rules[name])
    return archive


def _misfits(archive: Archive) -> list[str]:
    """The places of values that are well formed, but that the bot itself could not have written."""
    known: dict[str, Any] = systems()
    places = [] if known.keys() - archive.settings.systems_off else ["settings.systems_off"]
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
    seen = set()
    for at, member in enumerate(archive.characters):
        if type(member.sheet) is not sheet_types.get(member.system):
            places.append(f"characters.{at}.system")
        if not is_clean(member.name) or member.key in seen:
            places.append(f"characters.{at}.name")
        seen.add(member.key)
    return places

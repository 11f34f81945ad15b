"""A character, outside any scene. Change one only under its table's lock."""

from typing import Any, cast

import orjson
from pydantic import TypeAdapter
from tortoise.expressions import Q

from bot.play.player import Player
from bot.play.table import Table
from bot.render.names import clean_name, name_key, shown
from bot.storage.models import CharacterRow
from bot.storage.statements import save, select
from engine.catalog import systems
from engine.prompt import Choice
from engine.refusal import Refusal
from engine.scene import Holder
from engine.sheet import AnySheet, Gender, Sheet
from engine.state import Seat

MOST_A_PLAYER = 10
MOST_A_TABLE = 500
_SHEET: TypeAdapter[Sheet] = TypeAdapter(AnySheet)


class Character:
    def __init__(self, row: CharacterRow) -> None:
        self.row = row
        self.id = row.id
        self.sheet = _SHEET.validate_python(orjson.loads(row.sheet))

    @classmethod
    async def where(cls, *conditions: Q, **filters: Any) -> list["Character"]:
        return [cls(row) for row in await CharacterRow.filter(*conditions, **filters).order_by("id")]

    @classmethod
    async def of_table(cls, table: Table) -> list["Character"]:
        return [cls(row) for row in await select(CharacterRow, "table_id = ? ORDER BY id", table.id)]

    @classmethod
    async def create(
        cls,
        table: Table,
        owner: int | None,
        system: str,
        name: str,
        gender: Gender,
        sheet: Sheet,
        approved: bool = True,
    ) -> "Character":
        others = await CharacterRow.filter(table_id=table.id).values_list("name", "owner")
        if len(others) >= MOST_A_TABLE:
            raise Refusal("refused-table-full", most=MOST_A_TABLE)
        if owner is not None and sum(other == owner for _, other in others) >= MOST_A_PLAYER:
            raise Refusal("refused-too-many-characters", then="me", most=MOST_A_PLAYER)
        row = await CharacterRow.create(
            table_id=table.id,
            owner=owner,
            system=system,
            name=await free_name(table, name),
            gender=gender,
            sheet=sheet.model_dump_json(),
            approved=approved,
        )
        return cls(row)

    @property
    def name(self) -> str:
        return shown(self.row.name)

    @property
    def who(self) -> dict[str, str]:
        """The arguments `$name` and `$gender`."""
        return {"name": self.name, "gender": self.row.gender}

    @property
    def orders(self) -> Choice:
        return cast(Choice, orjson.loads(self.row.orders))

    @property
    def missed_nights(self) -> list[int]:
        return cast(list[int], orjson.loads(self.row.missed_nights))

    def ensure_free(self) -> None:
        if self.row.scene_id is not None:
            raise Refusal("refused-busy", then="turn", **self.who)

    def ensure_can_play(self) -> None:
        if self.sheet.dead:
            raise Refusal("refused-dead", then="new", **self.who)
        if not self.row.approved:
            raise Refusal("refused-unapproved", then="gm", **self.who)
        self.ensure_free()

    def seat(self, side: int = 1) -> Seat:
        return Seat(id=1, name=self.row.name, gender=cast(Gender, self.row.gender), sheet=self.sheet, side=side)

    def holder(self) -> Holder:
        return Holder(player=self.row.owner, character=self.id, orders=self.orders)

    async def write(self, **values: Any) -> None:
        """Sets columns of the row."""
        await save(self.row.update_from_dict(values), *values)

    async def rename(self, table: Table, typed: str) -> None:
        name, system = await free_name(table, typed, self.id), self.row.system
        await table.set_camp(system, systems()[system].camp_renamed(table.camp(system), self.row.name, name))
        await self.write(name=name)

    async def set_sheet(self, sheet: Sheet, now: int, **values: Any) -> None:
        """`now` dates a first wound. Other columns may be set in the same write."""
        self.sheet = sheet
        hurt_at = (self.row.hurt_at or now) if sheet.hurt else None
        await self.write(**{"sheet": sheet.model_dump_json(), "hurt_at": hurt_at, "last_scene_id": None} | values)


async def taken_names(table: Table, but: int | None = None) -> set[str]:
    rows = await CharacterRow.filter(table_id=table.id).values_list("id", "name")
    return {name_key(name) for character_id, name in rows if character_id != but}


async def free_name(table: Table, typed: str, renamed: int | None = None) -> str:
    name = clean_name(typed)
    if name_key(name) in await taken_names(table, renamed):
        raise Refusal("refused-name-taken", name=shown(name))
    return name


async def characters_of(player: Player, table: Table, system: str | None = None) -> list[Character]:
    """Those that the player may use in that table's chat: in private, those of their groups too."""
    found = await Character.where(owner=player.id, **({"system": system} if system else {}))
    here = [each for each in found if each.row.table_id == table.id]
    return [*here, *(each for each in found if table.private and each not in here and not each.row.owner_left)]


def in_use(characters: list[Character], player: Player, table: Table) -> Character | None:
    """Of one system's characters: the one last picked, unless it has died."""
    living = [each for each in characters if not each.sheet.dead]
    picked = (each for each in living if player.notes.picks.get(f"{table.id}:{each.row.system}") == each.id)
    return next(picked, living[0] if living else None)


async def pick(player: Player, table: Table, character: Character) -> None:
    await player.note(picks=player.notes.picks | {f"{table.id}:{character.row.system}": character.id})

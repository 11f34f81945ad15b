"""What a table's clanless characters, or one clan's, hold in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import orjson

from bot.campaign.place import Place
from bot.storage.models import ClanRow, TableRow
from bot.storage.statements import save
from engine.catalog import systems
from engine.model import revive
from engine.rules import Rules
from engine.stores import Camp


class CampKeeper(ABC):
    """A clan, or a table in its part as the one unnamed clan."""

    row: TableRow | ClanRow

    @property
    @abstractmethod
    def clan_id(self) -> int | None: ...

    @property
    @abstractmethod
    def digest_place(self) -> Place: ...

    @abstractmethod
    def rules(self, system: str) -> Rules[Any]: ...

    def camp(self, system: str) -> Camp:
        stored = orjson.loads(self.row.camps).get(system)
        return revive(Camp, stored) if stored else systems()[system].new_camp()

    async def set_camp(self, system: str, camp: Camp) -> None:
        if camp != self.camp(system):
            camps = orjson.loads(self.row.camps) | {system: camp.model_dump(mode="json")}
            await self._write(camps=orjson.dumps(camps).decode())

    @property
    def camps(self) -> dict[str, Camp]:
        return {system: self.camp(system) for system in systems()}

    async def change_camps(self, change: Callable[[Camp], Camp]) -> None:
        for system, camp in self.camps.items():
            await self.set_camp(system, change(camp))

    async def add_to_camps(self, camps: dict[str, Camp]) -> None:
        for system, camp in camps.items():
            await self.set_camp(system, self.camp(system).merged(camp))

    async def take_from_camps(self, camps: dict[str, Camp]) -> None:
        for system, camp in camps.items():
            await self.set_camp(system, self.camp(system).less(camp))

    async def hand_camps_to(self, heir: "CampKeeper") -> None:
        await heir.add_to_camps(self.camps)
        await self._write(camps="{}")

    async def _write(self, **values: Any) -> None:
        await save(self.row.update_from_dict(values), *values)

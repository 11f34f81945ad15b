"""What a table's clanless characters, or one clan's, hold in common."""

from abc import ABC, abstractmethod
from typing import Any

import orjson

from bot.play.place import Place
from bot.storage.models import ClanRow, TableRow
from bot.storage.statements import save
from engine.catalog import systems
from engine.model import revive
from engine.rules import Rules
from engine.system import Camp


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

    async def _write(self, **values: Any) -> None:
        await save(self.row.update_from_dict(values), *values)

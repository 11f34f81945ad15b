"""A chat's campaign."""

from datetime import date, datetime, timedelta, tzinfo
from functools import lru_cache
from typing import Any

import orjson
from pydantic import Field, field_validator

from bot.play.calendar import day_at, night_at
from bot.play.zones import zone_named
from bot.render.texts import LANGUAGES, Texts
from bot.storage.models import CharacterRow, TableRow
from bot.storage.statements import save
from engine.catalog import systems
from engine.model import Frozen, revive
from engine.refusal import Refusal
from engine.rules import Rules
from engine.state import Today
from engine.system import Camp


class TableSettings(Frozen):
    language: str = Field(pattern=f"^({'|'.join(LANGUAGES)})$")
    zone: str
    night_hour: int = Field(6, ge=0, le=23)
    notify: bool = True
    deadline_hours: int = Field(24, ge=1, le=24 * 14)
    quiet: str = Field("off", pattern=r"^(off|(1?[0-9]|2[0-3])-(1?[0-9]|2[0-3]))$")
    posts_first: bool = False
    approval: bool = False
    private_stakes: bool = False
    """Private fights with this table's characters may be more than training."""
    systems_off: tuple[str, ...] = ()
    gms: tuple[int, ...] = ()
    """Appointed, besides the chat's admins."""

    @field_validator("zone")
    @classmethod
    def _known_zone(cls, zone: str) -> str:
        try:
            zone_named(zone)
        except (KeyError, OSError):
            raise ValueError("no such time zone") from None
        return zone

    @property
    def timezone(self) -> tzinfo:
        return zone_named(self.zone)

    @property
    def quiet_hours(self) -> tuple[int, int] | None:
        start, _, end = self.quiet.partition("-")
        return (int(start), int(end)) if end and start != end else None


class Table:
    """Made only by `Work`, which holds its lock."""

    def __init__(self, row: TableRow) -> None:
        self.row = row
        self.id = row.id
        self.settings = _settings(row.settings)

    @staticmethod
    def new_row(chat_id: int, title: str, language: str, now: int) -> TableRow:
        settings = TableSettings(language=language, zone=Texts(language).plain("zone-default"))
        day = day_at(now, settings.timezone, settings.night_hour)
        return TableRow(chat_id=chat_id, title=title, settings=settings.model_dump_json(), **_day(day, settings))

    @property
    def private(self) -> bool:
        return bool(self.row.chat_id > 0)

    @property
    def texts(self) -> Texts:
        return Texts(self.settings.language)

    @property
    def today(self) -> Today:
        return Today(day=date.fromordinal(self.row.day), seed=self.id)

    @property
    def systems(self) -> list[str]:
        return [name for name in systems() if name not in self.settings.systems_off]

    def local(self, moment: int) -> datetime:
        return datetime.fromtimestamp(moment, self.settings.timezone)

    def ensure_plays(self, system: str) -> None:
        if system not in self.systems:
            raise Refusal("refused-system-off", then="settings")

    async def change_settings(self, now: int, **changes: Any) -> None:
        """Once there are characters the day stays, so that no change of zone or hour repeats a night or skips one."""
        before, self.settings = self.settings, TableSettings.model_validate(self.settings.model_dump() | changes)
        day, settings = self.today.day, self.settings
        moved = (before.zone, before.night_hour) != (settings.zone, settings.night_hour)
        if moved and not await CharacterRow.exists(table_id=self.id):
            day = day_at(now, settings.timezone, settings.night_hour)
        await self._write(settings=settings.model_dump_json(), **(_day(day, settings) if moved else {}))

    async def begin_next_day(self) -> None:
        await self._write(**_day(self.today.day + timedelta(days=1), self.settings))

    def rules(self, system: str) -> Rules[Any]:
        return _rules(self.row.rules, system, self.private)

    async def change_rules(self, system: str, **changes: Any) -> None:
        """`changes` are JSON values. Running scenes keep the rules that they began with."""
        stored = orjson.loads(self.row.rules)
        stored[system] = stored.get(system, {}) | changes
        systems()[system].rules(stored[system], self.private)
        await self._write(rules=orjson.dumps(stored).decode())

    def camp(self, system: str) -> Camp:
        stored = orjson.loads(self.row.camps).get(system)
        return revive(Camp, stored) if stored else systems()[system].new_camp()

    async def set_camp(self, system: str, camp: Camp) -> None:
        if camp != self.camp(system):
            camps = orjson.loads(self.row.camps) | {system: camp.model_dump(mode="json")}
            await self._write(camps=orjson.dumps(camps).decode())

    async def _write(self, **values: Any) -> None:
        await save(self.row.update_from_dict(values), *values)


def _day(day: date, settings: TableSettings) -> dict[str, Any]:
    return {
        "day": day.toordinal(),
        "night_at": night_at(day + timedelta(days=1), settings.timezone, settings.night_hour),
    }


@lru_cache(maxsize=256)
def _settings(stored: str) -> TableSettings:
    return TableSettings.model_validate_json(stored)


@lru_cache(maxsize=64)
def _rules(stored: str, system: str, private: bool) -> Rules[Any]:
    rules: Rules[Any] = systems()[system].rules(orjson.loads(stored).get(system), private)
    return rules

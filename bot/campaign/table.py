"""A campaign: its settings, rules and stores, and the chats that it is played in."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta, tzinfo
from functools import lru_cache
from typing import Any

import orjson
from pydantic import Field, field_validator

from bot.campaign.calendar import BETWEEN_NIGHTS, day_at, first_night_from, night_at
from bot.campaign.lives.ages import MOON_DAYS, a_night
from bot.campaign.place import Place
from bot.campaign.roster_memory import RosterMemory
from bot.campaign.stores import StoresOwner
from bot.campaign.zones import FIRST_ZONES, zone_named
from bot.storage.models import AppointmentRow, CharacterRow, ChatLinkRow, ClanRow, TableRow
from bot.storage.statements import save
from engine.catalog import systems
from engine.model import Frozen
from engine.refusal import Refusal
from engine.rules import Content, Rules
from engine.state import Today
from locales import LANGUAGES

CLOSED = "closed"
MOST_MARKS = 100
"""Places of one chat that are closed or are grounds."""
MOST_NIGHTS_OWED = 7


class TableSettings(Frozen):
    language: str = Field(pattern=f"^({'|'.join(LANGUAGES)})$")
    zone: str
    night_hour: int = Field(6, ge=0, le=23)
    notify: bool = True
    moon_days: int = Field(7, ge=0, le=max(MOON_DAYS))
    norm: int = Field(0, ge=0, le=7)
    """Days of play a week."""
    deadline_hours: int = Field(24, ge=1, le=24 * 14)
    quiet: str = Field("off", pattern=r"^(off|(1?[0-9]|2[0-3])-(1?[0-9]|2[0-3]))$")
    posts_first: bool = False
    shared_buttons: bool = False
    """Cards always carry everyone's buttons, in place of the way to a panel."""
    pictures: bool = True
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


class Table(StoresOwner):
    """Made only by `UnitOfWork`, which holds its lock."""

    row: TableRow

    def __init__(self, row: TableRow, chat_links: Sequence[ChatLinkRow] = ()) -> None:
        self.row = row
        self.id = row.id
        self._chat_links = list(chat_links) or [self.first_chat_link(row)]
        self.settings = _settings(row.settings)
        self.last_admins: frozenset[int] = frozenset()
        """Loaded only while the bot is out of the home chat."""

    @staticmethod
    def new_row(chat_id: int, title: str, language: str, now: int) -> TableRow:
        settings = TableSettings(language=language, zone=FIRST_ZONES[language])
        day = day_at(now, settings.timezone, settings.night_hour)
        first = {name: dict(own) for name, system in systems().items() if (own := system.new_private_settings)}
        stored = {
            "settings": settings.model_dump_json(),
            "rules": orjson.dumps(first if Place(chat_id).private else {}).decode(),
        }
        return TableRow(chat_id=chat_id, title=title, **stored, **_day(day, settings))

    @staticmethod
    def first_chat_link(row: TableRow) -> ChatLinkRow:
        role = "private" if Place(row.chat_id).private else "home"
        return ChatLinkRow(id=row.chat_id, table_id=row.id, role=role, title=row.title)

    @property
    def _present(self) -> list[ChatLinkRow]:
        return [link for link in self._chat_links if link.became is None]

    def _chat_link(self, chat_id: int) -> ChatLinkRow:
        return next(link for link in self._chat_links if link.id == self.present_id(chat_id))

    @property
    def clan_id(self) -> None:
        return None

    @property
    def _home(self) -> ChatLinkRow:
        return next(link for link in self._present if link.role != "linked")

    @property
    def private(self) -> bool:
        return self._home.role == "private"

    @property
    def home_chat(self) -> int:
        """Its admins are the table's GMs. A private chat's id is its player's."""
        return int(self._home.id)

    @property
    def digest_place(self) -> Place:
        return Place(self._home.id, self._home.digest_topic)

    @property
    def title(self) -> str:
        return self.row.title

    @property
    def next_night(self) -> int:
        return int(self.row.night_at)

    @property
    def chats(self) -> list[int]:
        """With the ids that they have had before."""
        return [link.id for link in self._chat_links]

    @property
    def titles(self) -> dict[int, str]:
        """Of its chats, by their present ids, the home chat first."""
        return {link.id: link.title for link in sorted(self._present, key=lambda each: each.role == "linked")}

    def reaches(self, chat_id: int) -> bool:
        """False once the bot has been removed from that chat of the table's."""
        return not self._chat_link(chat_id).unreachable

    async def set_reached(self, chat_id: int, reached: bool) -> None:
        if self.reaches(chat_id) != reached:
            await save(self._chat_link(chat_id).update_from_dict({"unreachable": not reached}), "unreachable")

    def ids_of(self, chat_id: int) -> list[int]:
        """That one of its chats has had."""
        return [each for each in self.chats if self.present_id(each) == self.present_id(chat_id)]

    def mark_at(self, place: Place) -> str:
        """CLOSED, a system's ground as `<system>.<id>`, or nothing."""
        marks = self._chat_link(place.chat_id).marks if place.chat_id in self.chats else None
        return str(orjson.loads(marks or "{}").get(str(place.topic_id or 0), ""))

    async def set_mark(self, place: Place, mark: str) -> None:
        link, topic = self._chat_link(place.chat_id), str(place.topic_id or 0)
        marks = {each: value for each, value in (orjson.loads(link.marks or "{}") | {topic: mark}).items() if value}
        if len(marks) > MOST_MARKS:
            raise Refusal("refused-too-many-marks", most=MOST_MARKS)
        await save(link.update_from_dict({"marks": orjson.dumps(marks).decode()}), "marks")

    def ensure_open(self, place: Place) -> None:
        if self.mark_at(place) == CLOSED:
            raise Refusal("refused-place-closed", then="clan")

    def present_id(self, chat_id: int) -> int:
        """Of one of its chats."""
        return next((each.became for each in self._chat_links if each.id == chat_id and each.became), chat_id)

    async def retitle(self, title: str, chat_id: int | None = None) -> None:
        """Of one of its chats. The table goes by its home chat's."""
        link = self._chat_link(chat_id) if chat_id else self._home
        if title != link.title:
            await save(link.update_from_dict({"title": title}), "title")
        if link is self._home and title != self.title:
            await self._write(title=title)

    async def set_digest_topic(self, topic_id: int | None) -> None:
        await save(self._home.update_from_dict({"digest_topic": topic_id}), "digest_topic")

    async def follow_chat(self, old_chat: int, new_chat: int) -> None:
        """The old id stays bound, as its messages can still be pressed."""
        old = next(link for link in self._chat_links if link.id == old_chat)
        kept: dict[str, Any] = {name: getattr(old, name) for name in ("role", "title", "marks", "brought")}
        self._chat_links.append(await ChatLinkRow.create(id=new_chat, table_id=self.id, **kept))
        await save(old.update_from_dict({"became": new_chat}), "became")
        await ClanRow.filter(table_id=self.id, camp_chat=old_chat).update(camp_chat=new_chat)
        await self._write(chat_id=self.home_chat)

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

    async def earliest_night(self) -> int | None:
        """The soonest that a change of hour or zone may bring it. None until someone has slept through one."""
        fell = self.row.last_night_at
        return fell + BETWEEN_NIGHTS if fell and await CharacterRow.exists(table_id=self.id) else None

    async def change_settings(self, now: int, **changes: Any) -> None:
        """After a change of zone or hour the night comes when that hour next does, unless that is too soon."""
        before = self.settings
        settings = TableSettings.model_validate(before.model_dump() | changes)
        zone, hour, nights = settings.timezone, settings.night_hour, {}
        if (before.zone, before.night_hour) != (settings.zone, hour):
            if not await CharacterRow.exists(table_id=self.id):
                nights = _day(day_at(now, zone, hour), settings) | {"last_night_at": None}
            elif self.next_night > now:  # One that is due already still falls.
                nights = {"night_at": first_night_from(max(now + 1, await self.earliest_night() or 0), zone, hour)}
        self.settings = settings
        await self._write(settings=settings.model_dump_json(), **nights)
        if before.gms != settings.gms:
            await AppointmentRow.filter(table_id=self.id).delete()
            await AppointmentRow.bulk_create([AppointmentRow(table_id=self.id, player=gm) for gm in settings.gms])

    async def set_appointed(self, now: int, player: int, appointed: bool) -> None:
        others = set(self.settings.gms) - {player}
        await self.change_settings(now, gms=tuple(sorted(others | {player} if appointed else others)))

    async def return_to_today(self, now: int) -> None:
        """If a wrong clock has taken its day ahead."""
        today, fell = day_at(now, self.settings.timezone, self.settings.night_hour), self.row.last_night_at
        if self.today.day > today + timedelta(days=2) and (fell is None or fell > now):
            await self._write(**_day(today, self.settings), last_night_at=None)

    async def begin_next_day(self) -> None:
        """One night is one day, however long a change of hour has made it."""
        fell, zone, hour = self.next_night, self.settings.timezone, self.settings.night_hour
        following = first_night_from(fell + BETWEEN_NIGHTS, zone, hour)
        moons = self.row.moons + a_night(self.settings.moon_days)
        await self._write(day=self.row.day + 1, night_at=following, last_night_at=fell, moons=moons)

    @property
    def roster_memory(self) -> RosterMemory:
        return RosterMemory.model_validate_json(self.row.roster)

    async def set_roster_memory(self, memory: RosterMemory) -> None:
        await self._write(roster=memory.model_dump_json())

    async def set_nights_owed(self, nights: int) -> None:
        await self._write(nights_owed=min(nights, MOST_NIGHTS_OWED))

    def rules(self, system: str) -> Rules[Any]:
        return _rules(self.row.rules, system, self.private)

    async def change_rules(self, system: str, **changes: Any) -> None:
        """`changes` are JSON values. Running scenes keep the rules that they began with."""
        stored = orjson.loads(self.row.rules)
        stored[system] = stored.get(system, {}) | changes
        systems()[system].rules(stored[system], self.private)
        await self._write(rules=orjson.dumps(stored).decode())

    async def set_house(self, system: str, house: Content) -> None:
        if house != self.rules(system).house:
            await self.change_rules(system, house=house.model_dump(mode="json"))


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

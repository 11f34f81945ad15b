"""A person, across all their chats."""

from collections.abc import Iterable
from typing import Any

from pydantic import Field

from bot.play.names import shown
from bot.storage.models import PlayerRow
from bot.storage.statements import save, select_one
from engine.model import Frozen
from engine.sheet import Gender


class Question(Frozen):
    """What the bot has asked the player to type, and the route that takes the answer."""

    chat_id: int
    texts: tuple[str, ...]
    """In a group, only a reply to one of these messages is the answer."""
    route: str
    arguments: tuple[str, ...]


class Draft(Frozen):
    """A character in the making."""

    system: str
    name: str
    gender: Gender
    typed: bool = False
    plan: str = ""
    points: dict[str, int] = Field(default_factory=dict)


class Notes(Frozen):
    picks: dict[str, int] = Field(default_factory=dict)
    """The character in use, by "<id of the chat's table>:<system>"."""
    draft: Draft | None = None
    question: Question | None = None
    upload: str = ""
    """Telegram's id of the file whose import the player is previewing."""


class Player:
    def __init__(self, row: PlayerRow) -> None:
        self.row = row
        self.id: int = row.id
        self.notes = Notes.model_validate_json(row.notes)

    @classmethod
    async def met(cls, player_id: int, name: str, language: str) -> "Player":
        """`language` counts only the first time."""
        row = await select_one(PlayerRow, "id = ?", player_id)
        if row is None:
            await PlayerRow.bulk_create([PlayerRow(id=player_id, name=name, language=language)], ignore_conflicts=True)
            row = await PlayerRow.get(id=player_id)
        elif row.name != name:
            await save(row.update_from_dict({"name": name}), "name")
        return cls(row)

    @classmethod
    async def known(cls, player_ids: Iterable[int | None]) -> dict[int, "Player"]:
        """By id, in the order of their names. Those who asked to be forgotten are missing."""
        rows = await PlayerRow.filter(id__in={each for each in player_ids if each}).order_by("name", "id")
        return {row.id: cls(row) for row in rows}

    @classmethod
    async def asked_in(cls, chat_id: int) -> list["Player"]:
        """Those with an open question there."""
        return [cls(row) for row in await PlayerRow.filter(asked_in=chat_id)]

    @property
    def name(self) -> str:
        return shown(self.row.name)

    @property
    def language(self) -> str:
        return self.row.language

    async def note(self, **changes: Any) -> None:
        if (notes := self.notes.but(**changes)) != self.notes:
            self.notes, self.row.notes = notes, notes.model_dump_json(exclude_defaults=True)
            self.row.update_from_dict({"asked_in": notes.question.chat_id if notes.question else None})
            await save(self.row, "notes", "asked_in")

    async def set_language(self, language: str) -> None:
        self.row.language = language
        await save(self.row, "language")

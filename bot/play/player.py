"""A person, across all their chats."""

from typing import Any

from pydantic import Field

from bot.render.texts import Texts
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
        self.id = row.id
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

    @property
    def texts(self) -> Texts:
        return Texts(self.row.language)

    async def note(self, **changes: Any) -> None:
        if (notes := self.notes.but(**changes)) != self.notes:
            self.notes, self.row.notes = notes, notes.model_dump_json(exclude_defaults=True)
            await save(self.row, "notes")

    async def set_language(self, language: str) -> None:
        self.row.language = language
        await save(self.row, "language")

"""A puller, and a table's rules."""

from pydantic import Field

from engine.rules import Content, ContentId, Named, Rules
from engine.sheet import Sheet

MOST_MIGHT = 5


class Puller(Sheet):
    tag: str = "tug.sheet"
    might: int = Field(ge=1, le=MOST_MIGHT)

    @property
    def hurt(self) -> bool:
        return False

    def ensure_fit(self) -> None:
        """Anyone can hold a rope."""


class Build(Named):
    might: int = Field(ge=1, le=MOST_MIGHT)


class TugContent(Content):
    builds: dict[ContentId, Build] = Field(default_factory=dict)


class TugRules(Rules[TugContent]):
    tag: str = "tug.rules"
    house: TugContent = TugContent()

"""The shape of the dragons' data file, and of a table's additions to it."""

from pydantic import Field

from engine.dragons.sheet import Body, Dragon
from engine.rules import Content, ContentId, Named


class Breed(Named, Body):
    def sheet(self, breed_id: str) -> Dragon:
        body = {field: getattr(self, field) for field in Body.model_fields}
        return Dragon(breed=breed_id, health=self.full_health, **body)


class DragonContent(Content):
    breeds: dict[ContentId, Breed] = Field(default_factory=dict, max_length=12)

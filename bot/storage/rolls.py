"""The row of a free roll, which belongs to a chat and to no table."""

from tortoise import fields
from tortoise.indexes import Index
from tortoise.models import Model


class RollRow(Model):
    """One throw of free dice."""

    id = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField()
    player = fields.BigIntField()
    at = fields.BigIntField()
    first_id = fields.BigIntField(null=True)  # the roll that it repeats
    typed = fields.TextField()  # the formula and its label
    told = fields.TextField()  # plain text, as the chat saw it

    class Meta:
        table = "rolls"
        indexes = (
            Index(fields=("chat_id", "first_id"), name="rolls_by_chat"),
            Index(fields=("player",), name="rolls_by_player"),
            Index(fields=("at",), name="rolls_by_time"),
        )

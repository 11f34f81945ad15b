"""The rows of what comes from Telegram and goes to it. `models.py` has the conventions, and offers these too."""

from tortoise import fields
from tortoise.indexes import Index
from tortoise.models import Model


class OutboxRow(Model):
    """What a message should say. The sender makes it so, by sending it or, once it has an id, by editing it."""

    id = fields.BigIntField(primary_key=True)
    key = fields.CharField(64, unique=True, null=True)
    chat_id = fields.BigIntField(db_index=True)
    topic_id = fields.BigIntField(null=True)
    thread_id = fields.BigIntField(null=True)
    message_id = fields.BigIntField(null=True)
    text = fields.TextField()  # empty: only the buttons change
    markup = fields.TextField(null=True)
    file_name = fields.TextField(null=True)
    file = fields.BinaryField(null=True)
    photo = fields.TextField(null=True)  # Telegram's id of it; the text is its caption
    picture = fields.TextField(null=True)  # a Picture, drawn as it is sent; if that fails, the text goes
    background = fields.BooleanField(default=False)  # sent without a sound, and after live play
    kept = fields.BooleanField(default=False)  # will be edited again, so the row outlives its delivery
    pending = fields.BooleanField(default=True, db_index=True)
    version = fields.IntField(default=1)
    scene_id = fields.IntField(null=True)  # the scene whose move it asks for
    since = fields.BigIntField(null=True)  # when it began to wait; 0 if its scene's clock waits for it
    retry_at = fields.BigIntField(null=True)  # it was refused, and is pending again from then
    asker = fields.BigIntField(null=True)  # who asked for its file
    unwanted = fields.BooleanField(null=True)  # the message is deleted, or else loses its buttons

    class Meta:
        table = "posts"
        indexes = (Index(fields=("retry_at",), name="posts_by_retry"), Index(fields=("asker",), name="posts_by_asker"))


class UpdateRow(Model):
    id = fields.BigIntField(primary_key=True, generated=False)
    at = fields.BigIntField(db_index=True)
    failed = fields.BooleanField(default=False)

    class Meta:
        table = "updates"


class HeartbeatRow(Model):
    """When the bot was last known to hear its players."""

    id = fields.IntField(primary_key=True, generated=False)
    at = fields.BigIntField()

    class Meta:
        table = "heartbeat"


class InboxRow(Model):
    """An update that was confirmed to Telegram before it was handled, because its chat was slow."""

    id = fields.BigIntField(primary_key=True, generated=False)
    body = fields.TextField()  # as Telegram sent it

    class Meta:
        table = "inbox"


class UnsignedRow(Model):
    """A message from an anonymous admin or a channel, kept until someone presses its button to own it."""

    id = fields.BigIntField(primary_key=True)
    chat_id = fields.BigIntField()
    at = fields.BigIntField(db_index=True)
    body = fields.TextField()  # as Telegram sent it

    class Meta:
        table = "unsigned"

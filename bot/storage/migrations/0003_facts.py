from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0002_inbox")]
    initial = False
    operations = [
        ops.CreateModel(
            name="AppointmentRow",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("table_id", fields.IntField(db_index=True)),
                ("player", fields.BigIntField(db_index=True)),
            ],
            options={
                "table": "appointments",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "An appointed GM. The table's settings list them too, and these rows find a player's tables.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="ChatLinkRow",
            fields=[
                ("id", fields.BigIntField(primary_key=True, unique=True, db_index=True)),
                ("table_id", fields.IntField(db_index=True)),
                ("role", fields.CharField(max_length=8)),
                ("title", fields.CharField(default="", db_index=True, max_length=255)),
                ("digest_topic", fields.BigIntField(null=True)),
                ("became", fields.BigIntField(null=True)),
            ],
            options={
                "table": "bindings",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "Ties a chat, by its id, to the table that is played in it.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="FateRow",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("table_id", fields.IntField(db_index=True)),
                ("scene_id", fields.IntField(db_index=True)),
                ("move_id", fields.BigIntField()),
                ("seat", fields.IntField()),
                ("character_id", fields.IntField()),
                ("at", fields.BigIntField()),
                ("dies", fields.BooleanField(null=True)),
            ],
            options={
                "table": "fates",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "A character who would have died while its player was absent.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="PartRow",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("scene_id", fields.IntField(db_index=True)),
                ("player", fields.BigIntField(db_index=True)),
            ],
            options={
                "table": "parts",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "A player who has ever had a part in a scene: a seat, a move or a challenge to answer.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="UnsignedRow",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("chat_id", fields.BigIntField()),
                ("at", fields.BigIntField(db_index=True)),
                ("body", fields.TextField(unique=False)),
            ],
            options={
                "table": "unsigned",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "A message from an anonymous admin or a channel, kept until someone presses its button to own it.",
            },
            bases=["Model"],
        ),
        ops.AddField(model_name="ActRow", name="deed", field=fields.TextField(null=True, unique=False)),
        ops.AddField(model_name="ActRow", name="subject", field=fields.BigIntField(null=True)),
        ops.AddIndex(model_name="ActRow", index=Index(fields=["actor"], name="acts_by_actor")),
        ops.AddIndex(model_name="ActRow", index=Index(fields=["subject"], name="acts_by_subject")),
        ops.AddIndex(model_name="CharacterRow", index=Index(fields=["claimant"], name="characters_by_claimant")),
        ops.AddField(model_name="PlayerRow", name="asked_in", field=fields.BigIntField(null=True)),
        ops.AddIndex(model_name="PlayerRow", index=Index(fields=["asked_in"], name="players_by_question")),
        ops.AddField(model_name="PlayerRow", name="private_chat", field=fields.CharField(null=True, max_length=8)),
        ops.AddField(model_name="OutboxRow", name="unwanted", field=fields.BooleanField(null=True)),
        ops.AddField(model_name="OutboxRow", name="asker", field=fields.BigIntField(null=True)),
        ops.AddField(model_name="OutboxRow", name="retry_at", field=fields.BigIntField(null=True)),
        ops.AddField(model_name="OutboxRow", name="scene_id", field=fields.IntField(null=True)),
        ops.AddField(model_name="OutboxRow", name="since", field=fields.BigIntField(null=True)),
        ops.AddField(model_name="OutboxRow", name="thread_id", field=fields.BigIntField(null=True)),
        ops.AddIndex(model_name="OutboxRow", index=Index(fields=["retry_at"], name="posts_by_retry")),
        ops.AddIndex(model_name="OutboxRow", index=Index(fields=["asker"], name="posts_by_asker")),
        ops.AddField(model_name="SceneRow", name="story", field=fields.TextField(null=True, unique=False)),
        ops.AddField(model_name="SceneRow", name="thread_id", field=fields.BigIntField(null=True)),
    ]

from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0012_pictures")]

    operations = [
        ops.CreateModel(
            name="RollRow",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("chat_id", fields.BigIntField()),
                ("player", fields.BigIntField()),
                ("at", fields.BigIntField()),
                ("first_id", fields.BigIntField(null=True)),
                ("typed", fields.TextField(unique=False)),
                ("told", fields.TextField(unique=False)),
            ],
            options={
                "table": "rolls",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "One throw of free dice.",
            },
            bases=["Model"],
        ),
        ops.AddIndex(model_name="RollRow", index=Index(fields=["chat_id", "first_id"], name="rolls_by_chat")),
        ops.AddIndex(model_name="RollRow", index=Index(fields=["player"], name="rolls_by_player")),
        ops.AddIndex(model_name="RollRow", index=Index(fields=["at"], name="rolls_by_time")),
    ]

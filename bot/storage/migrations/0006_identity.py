from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops

from bot.uids import new_uid


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0005_community")]

    operations = [
        ops.CreateModel(
            name="AdminRow",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("table_id", fields.IntField(db_index=True)),
                ("player", fields.BigIntField(db_index=True)),
            ],
            options={
                "table": "admins",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "An admin who has acted at a table. They govern it while Telegram will not say who its home chat's admins are.",
            },
            bases=["Model"],
        ),
        ops.AddField(
            model_name="ChatLinkRow",
            name="brought",
            field=fields.TextField(null=True, unique=False),
        ),
        ops.AddField(
            model_name="ChatLinkRow",
            name="unreachable",
            field=fields.BooleanField(default=False, db_default=False),
        ),
        ops.AddField(
            model_name="CharacterRow",
            name="claimed",
            field=fields.BooleanField(default=False, db_default=False),
        ),
        ops.AddField(
            model_name="CharacterRow",
            name="origin_chat",
            field=fields.BigIntField(null=True),
        ),
        ops.AddField(
            model_name="CharacterRow",
            name="reserved_for",
            field=fields.CharField(null=True, max_length=24),
        ),
        ops.AddField(
            model_name="CharacterRow",
            name="uid",
            field=fields.CharField(default=new_uid, db_default="", max_length=16),
        ),
        ops.AddIndex(
            model_name="CharacterRow",
            index=Index(fields=["reserved_for"], name="characters_by_reservation"),
        ),
        ops.AddField(
            model_name="ClanRow",
            name="former_names",
            field=fields.TextField(default="[]", db_default="[]", unique=False),
        ),
        ops.AddField(
            model_name="ClanRow",
            name="origin_chat",
            field=fields.BigIntField(null=True),
        ),
        ops.AddField(
            model_name="ClanRow",
            name="uid",
            field=fields.CharField(default=new_uid, db_default="", max_length=16),
        ),
        ops.AddField(model_name="CharacterRow", name="hurt_at_before", field=fields.BigIntField(null=True)),
        ops.AddField(model_name="MoveRow", name="seating", field=fields.BooleanField(default=False, db_default=False)),
        ops.AddField(
            model_name="TableRow",
            name="last_night_at",
            field=fields.BigIntField(null=True),
        ),
        ops.AddField(
            model_name="TableRow",
            name="nights_owed",
            field=fields.IntField(default=0, db_default=0),
        ),
    ]

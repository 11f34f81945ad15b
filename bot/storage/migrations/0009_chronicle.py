from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0008_lives")]

    operations = [
        ops.CreateModel(
            name="ChronicleRow",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("table_id", fields.IntField()),
                ("clan_id", fields.IntField(null=True)),
                ("uid", fields.CharField(max_length=16)),
                ("system", fields.CharField(max_length=24)),
                ("day", fields.IntField()),
                ("about", fields.CharField(max_length=24)),
                ("other", fields.CharField(max_length=24)),
                ("lasting", fields.BooleanField()),
                ("event", fields.TextField(unique=False)),
            ],
            options={
                "table": "chronicle",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "One note in a clan's history.",
            },
            bases=["Model"],
        ),
        ops.AddIndex(
            model_name="ChronicleRow",
            index=Index(fields=["table_id", "clan_id", "day"], name="chronicle_by_clan"),
        ),
    ]

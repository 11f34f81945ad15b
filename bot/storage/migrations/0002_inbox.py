from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0001_initial")]

    operations = [
        ops.CreateModel(
            name="InboxRow",
            fields=[
                ("id", fields.BigIntField(primary_key=True, unique=True, db_index=True)),
                ("body", fields.TextField(unique=False)),
            ],
            options={
                "table": "inbox",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "An update that was confirmed to Telegram before it was handled, because its chat was slow.",
            },
            bases=["Model"],
        ),
    ]

from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0009_chronicle")]

    operations = [
        ops.AddField(model_name="TableRow", name="roster", field=fields.TextField(default="{}", db_default="{}")),
        ops.AddField(model_name="CharacterRow", name="listed_player", field=fields.TextField(null=True)),
        ops.AddField(
            model_name="CharacterRow", name="listed_username", field=fields.CharField(null=True, max_length=32)
        ),
        ops.AddField(
            model_name="CharacterRow", name="own_fields", field=fields.TextField(default="{}", db_default="{}")
        ),
        ops.AddField(model_name="CharacterRow", name="imported", field=fields.TextField(default="{}", db_default="{}")),
        ops.AddField(
            model_name="CharacterRow", name="gender_guessed", field=fields.BooleanField(default=False, db_default=False)
        ),
        ops.AddIndex(model_name="CharacterRow", index=Index(fields=["listed_username"], name="characters_by_username")),
    ]

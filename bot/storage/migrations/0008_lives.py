from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0007_identity_of_format_3")]

    operations = [
        ops.AddField(model_name="TableRow", name="moons", field=fields.IntField(default=0, db_default=0)),
        ops.AddField(model_name="CharacterRow", name="born_on", field=fields.IntField(null=True)),
        ops.AddField(model_name="CharacterRow", name="mother_uid", field=fields.CharField(null=True, max_length=16)),
        ops.AddField(model_name="CharacterRow", name="father_uid", field=fields.CharField(null=True, max_length=16)),
        ops.AddField(model_name="CharacterRow", name="mate_uid", field=fields.CharField(null=True, max_length=16)),
        ops.AddField(model_name="CharacterRow", name="lives_lost", field=fields.IntField(default=0, db_default=0)),
        ops.AddField(
            model_name="CharacterRow",
            name="former_names",
            field=fields.TextField(default="[]", db_default="[]", unique=False),
        ),
        ops.AddField(
            model_name="CharacterRow", name="archived", field=fields.BooleanField(default=False, db_default=False)
        ),
    ]

from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0010_rosters")]

    operations = [
        ops.AddField(model_name="CharacterRow", name="requests", field=fields.TextField(null=True, unique=False)),
    ]

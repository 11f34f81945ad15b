from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0011_requests")]

    operations = [
        ops.AddField(model_name="CharacterRow", name="look", field=fields.TextField(null=True, unique=False)),
        ops.AddField(model_name="OutboxRow", name="picture", field=fields.TextField(null=True, unique=False)),
    ]

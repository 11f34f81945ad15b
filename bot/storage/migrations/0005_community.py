from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("turnkeeper", "0004_facts_of_format_1")]
    initial = False
    operations = [
        ops.CreateModel(
            name="ClanRow",
            fields=[
                ("id", fields.IntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("table_id", fields.IntField(db_index=True)),
                ("name", fields.TextField(unique=False)),
                ("rules", fields.TextField(default="{}", unique=False)),
                ("camps", fields.TextField(default="{}", unique=False)),
                ("camp_chat", fields.BigIntField(null=True)),
                ("camp_topic", fields.BigIntField(null=True)),
            ],
            options={"table": "clans", "app": "turnkeeper", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="InvitationRow",
            fields=[
                ("id", fields.IntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("table_id", fields.IntField(db_index=True)),
                ("code", fields.CharField(unique=True, max_length=16)),
                ("expires_at", fields.BigIntField()),
                ("asked_from", fields.BigIntField(null=True)),
                ("asked_in_topic", fields.BigIntField(null=True)),
                ("agreed", fields.BooleanField(default=False)),
            ],
            options={
                "table": "invitations",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "A table's offer to link one more chat.",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="MirrorRow",
            fields=[
                ("id", fields.BigIntField(generated=True, primary_key=True, unique=True, db_index=True)),
                ("scene_id", fields.IntField(db_index=True)),
                ("chat_id", fields.BigIntField(db_index=True)),
            ],
            options={
                "table": "mirrors",
                "app": "turnkeeper",
                "pk_attr": "id",
                "table_description": "A chat that was invited to a scene. The scene's card lists them too, and these rows find a chat's scenes.",
            },
            bases=["Model"],
        ),
        ops.AddField(model_name="ChatLinkRow", name="marks", field=fields.TextField(null=True, unique=False)),
        ops.AddField(model_name="CharacterRow", name="about", field=fields.TextField(null=True, unique=False)),
        ops.AddField(model_name="CharacterRow", name="clan_id", field=fields.IntField(null=True)),
        ops.AddField(model_name="CharacterRow", name="mentor_id", field=fields.IntField(null=True)),
        ops.AddField(model_name="CharacterRow", name="portrait", field=fields.TextField(null=True, unique=False)),
        ops.AddField(model_name="OutboxRow", name="photo", field=fields.TextField(null=True, unique=False)),
    ]

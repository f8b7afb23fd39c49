from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Dispute",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("match", models.CharField(max_length=64)),
                ("seq", models.IntegerField(help_text="The event that is disputed.")),
                ("seat", models.IntegerField()),
                ("player", models.CharField(max_length=64)),
                ("reason", models.TextField(null=True)),
                ("receipt", models.TextField(help_text="As JSON, unchecked.", null=True)),
                ("created_at", models.BigIntegerField()),
                ("status", models.CharField(default="open", max_length=16)),
                ("remedy", models.CharField(max_length=16, null=True)),
                (
                    "remedy_seq",
                    models.IntegerField(help_text="The event that the remedy appended.", null=True),
                ),
                ("note", models.TextField(null=True)),
                ("operator", models.CharField(max_length=64, null=True)),
                ("ruled_at", models.BigIntegerField(null=True)),
            ],
            options={
                "db_table": "dispute",
                "indexes": [
                    models.Index(fields=["status", "created_at", "id"], name="dispute_by_status"),
                    models.Index(fields=["player", "created_at", "id"], name="dispute_by_player"),
                    models.Index(fields=["match"], name="dispute_by_match"),
                    models.Index(fields=["operator"], name="dispute_by_operator"),
                ],
            },
        ),
    ]

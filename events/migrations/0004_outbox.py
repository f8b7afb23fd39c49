from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0003_result_origin"),
    ]

    operations = [
        migrations.AlterField(
            model_name="refusedaction",
            name="rule",
            field=models.TextField(null=True),
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.BigIntegerField(
                        help_text="Null until it is read.", null=True, unique=True
                    ),
                ),
                ("topic", models.CharField(max_length=64)),
                ("match", models.CharField(max_length=64)),
                (
                    "seq",
                    models.IntegerField(help_text="The match's last event in that transaction."),
                ),
                ("at", models.BigIntegerField()),
                ("data", models.TextField(help_text="As JSON.")),
            ],
            options={
                "db_table": "outbox",
                "indexes": [
                    models.Index(
                        condition=models.Q(("position", None)),
                        fields=["id"],
                        name="outbox_unnumbered",
                    ),
                    models.Index(fields=["topic", "position"], name="outbox_by_topic"),
                ],
            },
        ),
    ]

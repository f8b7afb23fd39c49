from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0010_apps"),
    ]

    operations = [
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "webhook",
                        "position",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("webhook", models.CharField(max_length=64)),
                ("position", models.BigIntegerField(help_text="Its notice's, in the outbox.")),
                ("status", models.CharField(max_length=16)),
                (
                    "due_at",
                    models.BigIntegerField(help_text="Null unless it is pending.", null=True),
                ),
                ("attempts", models.TextField(help_text="As JSON, the oldest first.")),
            ],
            options={
                "db_table": "webhook_delivery",
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["webhook", "due_at"],
                        name="delivery_due",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "app",
                    models.CharField(
                        help_text="Null once removed, until its deliveries are.",
                        max_length=64,
                        null=True,
                    ),
                ),
                ("url", models.TextField()),
                ("secret", models.TextField()),
                ("types", models.JSONField(help_text="Null for all.", null=True)),
                (
                    "position",
                    models.BigIntegerField(help_text="Each notice up to here has its delivery."),
                ),
                ("created_at", models.BigIntegerField()),
            ],
            options={
                "db_table": "webhook",
                "indexes": [models.Index(fields=["app"], name="webhook_by_app")],
            },
        ),
    ]

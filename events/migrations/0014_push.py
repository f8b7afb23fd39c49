import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0013_forks"),
    ]

    operations = [
        migrations.CreateModel(
            name="PushKey",
            fields=[
                ("id", models.SmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("private", models.BinaryField(help_text="A P-256 key, in DER.")),
            ],
            options={
                "db_table": "push_key",
            },
        ),
        migrations.CreateModel(
            name="PushProgress",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player",
                        "match",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("player", models.CharField(max_length=64)),
                ("match", models.CharField(max_length=64)),
                (
                    "known",
                    models.IntegerField(
                        help_text="The last event that they made, saw or were told of."
                    ),
                ),
                (
                    "due_at",
                    models.BigIntegerField(
                        help_text="When a worker should look for more.", null=True
                    ),
                ),
            ],
            options={
                "db_table": "push_progress",
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["due_at"],
                        name="push_due",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PushSubscription",
            fields=[
                (
                    "digest",
                    models.CharField(
                        help_text="Of the endpoint.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("endpoint", models.TextField()),
                ("p256dh", models.TextField()),
                ("auth", models.TextField()),
                ("lang", models.CharField(max_length=16)),
                (
                    "site",
                    models.TextField(
                        help_text="Our host name, which push services want as a contact."
                    ),
                ),
                ("created_at", models.BigIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="events.player"
                    ),
                ),
                (
                    "token",
                    models.ForeignKey(
                        help_text="Null if it expires, as an app's tokens do.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="events.token",
                    ),
                ),
            ],
            options={
                "db_table": "push_subscription",
            },
        ),
    ]

"""The accounts' tables pass from the `api` app to this one. No SQL runs."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("api", "0002_accounts"), ("events", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Player",
                    fields=[
                        ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                        ("name", models.TextField()),
                        (
                            "name_key",
                            models.TextField(
                                help_text="The name without its case or form.", unique=True
                            ),
                        ),
                        (
                            "password",
                            models.TextField(
                                help_text="An Argon2 hash; null for a guest.", null=True
                            ),
                        ),
                        ("operator", models.BooleanField(default=False)),
                        ("created_at", models.BigIntegerField()),
                    ],
                    options={
                        "db_table": "player",
                    },
                ),
                migrations.CreateModel(
                    name="Token",
                    fields=[
                        (
                            "digest",
                            models.CharField(max_length=64, primary_key=True, serialize=False),
                        ),
                        ("created_at", models.BigIntegerField()),
                        (
                            "player",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE, to="events.player"
                            ),
                        ),
                    ],
                    options={
                        "db_table": "token",
                    },
                ),
                migrations.CreateModel(
                    name="Ticket",
                    fields=[
                        (
                            "digest",
                            models.CharField(max_length=64, primary_key=True, serialize=False),
                        ),
                        (
                            "match",
                            models.CharField(
                                help_text="Null for /me/stream.", max_length=64, null=True
                            ),
                        ),
                        ("invited", models.BooleanField(default=False)),
                        ("created_at", models.BigIntegerField()),
                        (
                            "token",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE, to="events.token"
                            ),
                        ),
                    ],
                    options={
                        "db_table": "ticket",
                    },
                ),
            ]
        )
    ]

"""Blocks, chat, reports, sanctions and sign-in links, and names as a search compares them."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models

from events.players.searching import plain

_PAGE = "SELECT id, name FROM player WHERE id > %s ORDER BY id LIMIT 2000"
_FILL = "UPDATE player SET name_plain = %s WHERE id = %s"


def fill_plain_names(apps: Any, editor: Any) -> None:
    with editor.connection.cursor() as cursor:
        cursor.execute(_PAGE, [""])
        while page := cursor.fetchall():
            cursor.executemany(_FILL, [(plain(name), player) for player, name in page])
            cursor.execute(_PAGE, [page[-1][0]])


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0005_listing_address"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="link_used_at",
            field=models.BigIntegerField(help_text="Its last sign-in by a link.", null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="muted_until",
            field=models.BigIntegerField(db_default=0, help_text="As its sanctions have it."),
        ),
        migrations.AddField(
            model_name="player",
            name="name_plain",
            field=models.TextField(db_default="", help_text="Without its accents too, for search."),
        ),
        migrations.AddField(
            model_name="player",
            name="suspended_until",
            field=models.BigIntegerField(db_default=0, help_text="As its sanctions have it."),
        ),
        migrations.CreateModel(
            name="Sanction",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("kind", models.CharField(max_length=16)),
                (
                    "reason",
                    models.TextField(help_text="Null once the operator is erased.", null=True),
                ),
                ("operator", models.CharField(db_index=True, max_length=64)),
                ("created_at", models.BigIntegerField()),
                ("until", models.BigIntegerField(help_text="Null for no end.", null=True)),
                ("lifted_at", models.BigIntegerField(null=True)),
                ("lifted_by", models.CharField(max_length=64, null=True)),
                (
                    "former_name",
                    models.TextField(help_text="The name that a rename took away.", null=True),
                ),
                (
                    "former_key",
                    models.TextField(db_index=True, help_text="Its `name_key`.", null=True),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sanctions",
                        to="events.player",
                    ),
                ),
            ],
            options={
                "db_table": "sanction",
            },
        ),
        migrations.CreateModel(
            name="SignInLink",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("expires_at", models.BigIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="events.player"
                    ),
                ),
            ],
            options={
                "db_table": "sign_in_link",
            },
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.BigIntegerField()),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="events.player",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="events.player",
                    ),
                ),
            ],
            options={
                "db_table": "block",
                "constraints": [
                    models.UniqueConstraint(fields=("player", "blocked"), name="block_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="ChatLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("match", models.CharField(max_length=64)),
                ("seat", models.IntegerField()),
                ("text", models.TextField()),
                ("at", models.BigIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="events.player",
                    ),
                ),
            ],
            options={
                "db_table": "chat_line",
                "indexes": [models.Index(fields=["match", "id"], name="chat_by_match")],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("reporter", models.CharField(db_index=True, max_length=64)),
                ("match", models.CharField(db_index=True, max_length=64, null=True)),
                (
                    "reason",
                    models.TextField(help_text="Null once the reporter is erased.", null=True),
                ),
                ("created_at", models.BigIntegerField()),
                ("closed_at", models.BigIntegerField(null=True)),
                ("closed_by", models.CharField(max_length=64, null=True)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="events.player",
                    ),
                ),
            ],
            options={
                "db_table": "report",
                "indexes": [models.Index(fields=["closed_at", "created_at"], name="report_queue")],
            },
        ),
        migrations.RunPython(fill_plain_names, migrations.RunPython.noop),
    ]

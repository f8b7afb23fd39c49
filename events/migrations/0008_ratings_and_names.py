"""Conduct, provisional ratings, and the skeletons of names.

Every stored result is left with no `change`, which has the workers rate it again.
"""

from typing import Any

from django.db import migrations, models

from events.players.names import skeleton_digest

_PAGE = "SELECT id, name, name_key FROM player WHERE id > %s ORDER BY id LIMIT 2000"
_FILL = "UPDATE player SET name_skeleton = %s, key_skeleton = %s WHERE id = %s"


def fill_skeletons(apps: Any, editor: Any) -> None:
    with editor.connection.cursor() as cursor:
        cursor.execute(_PAGE, [""])
        while page := cursor.fetchall():
            rows = [
                (skeleton_digest(name), skeleton_digest(key), player) for player, name, key in page
            ]
            cursor.executemany(_FILL, rows)
            cursor.execute(_PAGE, [page[-1][0]])


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0007_lobby"),
    ]

    operations = [
        migrations.CreateModel(
            name="ErasedAccount",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("created_at", models.BigIntegerField()),
            ],
            options={
                "db_table": "erased_account",
            },
        ),
        migrations.AddField(
            model_name="player",
            name="key_skeleton",
            field=models.TextField(db_default="", help_text="A digest of how `name_key` looks."),
        ),
        migrations.AddField(
            model_name="player",
            name="name_skeleton",
            field=models.TextField(db_default="", help_text="A digest of how the name looks."),
        ),
        migrations.AddField(
            model_name="ratingrow",
            name="provisional",
            field=models.BooleanField(db_default=True),
        ),
        migrations.AddField(
            model_name="resultrow",
            name="change",
            field=models.BigIntegerField(
                help_text="Null until this release has rated it.", null=True
            ),
        ),
        migrations.AddField(
            model_name="resultrow",
            name="contests",
            field=models.IntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="resultrow",
            name="rivals",
            field=models.TextField(db_default="", default=""),
        ),
        migrations.AddField(
            model_name="seatrow",
            name="conduct",
            field=models.CharField(
                help_text="Null until a worker has read the finished match's log.",
                max_length=16,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="seatrow",
            name="day_old",
            field=models.BooleanField(help_text="Their account, when the match began.", null=True),
        ),
        migrations.AddField(
            model_name="seatrow",
            name="moved",
            field=models.BooleanField(help_text="The player made a move of their own.", null=True),
        ),
        migrations.RunPython(fill_skeletons, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["name_skeleton"], name="player_by_name_skeleton"),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(fields=["key_skeleton"], name="player_by_key_skeleton"),
        ),
        migrations.AddIndex(
            model_name="ratingrow",
            index=models.Index(
                condition=models.Q(("provisional", False)),
                fields=["game", "points", "player"],
                name="leaderboard_established",
            ),
        ),
        migrations.AddIndex(
            model_name="resultrow",
            index=models.Index(
                condition=models.Q(("change", None), ("pending", False)),
                fields=["ended_at", "match"],
                name="result_outdated",
            ),
        ),
        migrations.AddIndex(
            model_name="seatrow",
            index=models.Index(
                condition=models.Q(("conduct", None), ("status", "finished")),
                fields=["created_at"],
                name="seat_unread",
            ),
        ),
    ]

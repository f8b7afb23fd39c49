from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0003_listing_by_creator"),
    ]

    operations = [
        migrations.CreateModel(
            name="RatingRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "player",
                        "game",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("player", models.CharField(max_length=64)),
                ("game", models.CharField(max_length=64)),
                ("points", models.BigIntegerField()),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("played", models.IntegerField()),
                ("won", models.IntegerField()),
            ],
            options={
                "db_table": "projected_rating",
                "indexes": [models.Index(fields=["game", "points", "player"], name="leaderboard")],
            },
        ),
        migrations.CreateModel(
            name="ResultRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "match",
                        "player",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("match", models.CharField(max_length=64)),
                ("player", models.CharField(max_length=64)),
                ("game", models.CharField(max_length=64)),
                ("ended_at", models.BigIntegerField()),
                (
                    "rank",
                    models.IntegerField(help_text="Null once the match is voided.", null=True),
                ),
                (
                    "pending",
                    models.BooleanField(
                        default=True, help_text="The totals are still to be worked out."
                    ),
                ),
                ("mu", models.FloatField(default=25.0)),
                ("sigma", models.FloatField(default=8.333333333333334)),
                ("played", models.IntegerField(default=0)),
                ("won", models.IntegerField(default=0)),
            ],
            options={
                "db_table": "projected_result",
                "indexes": [
                    models.Index(
                        fields=["player", "game", "ended_at", "match"], name="result_in_order"
                    ),
                    models.Index(
                        condition=models.Q(("pending", True)),
                        fields=["ended_at", "match"],
                        name="result_pending",
                    ),
                ],
            },
        ),
    ]

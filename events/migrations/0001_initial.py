from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Flag",
            fields=[
                ("match", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("seq", models.IntegerField(help_text="Where it is stuck.")),
                ("error", models.TextField()),
                ("failures", models.IntegerField()),
                ("first_at", models.BigIntegerField()),
                ("last_at", models.BigIntegerField()),
            ],
            options={
                "db_table": "flag",
            },
        ),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                ("role", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("at", models.BigIntegerField()),
            ],
            options={
                "db_table": "heartbeat",
            },
        ),
        migrations.CreateModel(
            name="IdempotencyRecord",
            fields=[
                (
                    "key",
                    models.BinaryField(
                        help_text="A digest of the player and their key.",
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("request", models.BinaryField(help_text="A digest of the path and the body.")),
                ("match", models.CharField(max_length=64)),
                ("first_seq", models.IntegerField()),
                ("last_seq", models.IntegerField()),
                ("at", models.BigIntegerField(db_index=True)),
            ],
            options={
                "db_table": "idempotency_record",
            },
        ),
        migrations.CreateModel(
            name="ListingRow",
            fields=[
                ("match", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "invite",
                    models.CharField(
                        help_text="Null for a public match.", max_length=64, null=True
                    ),
                ),
                ("creator", models.CharField(db_index=True, max_length=64, null=True)),
                ("rematch", models.CharField(max_length=64, null=True)),
                ("imported", models.BooleanField(default=False)),
            ],
            options={
                "db_table": "listing",
            },
        ),
        migrations.CreateModel(
            name="Outage",
            fields=[
                ("start", models.BigIntegerField(primary_key=True, serialize=False)),
                ("end", models.BigIntegerField(db_index=True)),
            ],
            options={
                "db_table": "outage",
            },
        ),
        migrations.CreateModel(
            name="ReceiptKey",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("since", models.BigIntegerField()),
            ],
            options={
                "db_table": "receipt_key",
            },
        ),
        migrations.CreateModel(
            name="StoredEdition",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "digest",
                        "game",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("digest", models.CharField(max_length=64)),
                ("game", models.CharField(max_length=64)),
                ("document", models.TextField()),
                (
                    "listed",
                    models.BooleanField(
                        default=False, help_text="Uploaded, and offered for new matches."
                    ),
                ),
            ],
            options={
                "db_table": "log_edition",
            },
        ),
        migrations.CreateModel(
            name="StoredEvent",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "match",
                        "seq",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("match", models.CharField(max_length=64)),
                ("seq", models.IntegerField()),
                ("body", models.TextField()),
                ("hash", models.BinaryField()),
            ],
            options={
                "db_table": "log_event",
            },
        ),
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
        migrations.CreateModel(
            name="MatchRow",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("seq", models.IntegerField()),
                ("snapshot", models.BinaryField()),
                ("game", models.CharField(max_length=64)),
                ("status", models.CharField(max_length=16)),
                ("public", models.BooleanField()),
                ("created_at", models.BigIntegerField()),
                (
                    "waiting",
                    models.IntegerField(
                        help_text="A bit for each seat whose player owes a decision."
                    ),
                ),
                (
                    "due_at",
                    models.BigIntegerField(help_text="When a worker should next look.", null=True),
                ),
                ("unattended", models.BooleanField()),
            ],
            options={
                "db_table": "projected_match",
                "indexes": [
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["unattended", "due_at"],
                        name="match_due",
                    ),
                    models.Index(fields=["created_at", "id"], name="match_newest"),
                    models.Index(fields=["status", "created_at", "id"], name="match_by_status"),
                    models.Index(fields=["game", "created_at", "id"], name="match_by_game"),
                ],
            },
        ),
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
            name="RefusedAction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("match", models.CharField(max_length=64)),
                ("seat", models.IntegerField()),
                ("arrived_at", models.BigIntegerField()),
                ("seq", models.IntegerField(help_text="The match's last event at that moment.")),
                (
                    "prompt",
                    models.BigIntegerField(
                        help_text="The prompt that the request named.", null=True
                    ),
                ),
                (
                    "action",
                    models.TextField(help_text="As JSON; null if it was no action of the game."),
                ),
                ("code", models.CharField(max_length=32)),
                ("rule", models.CharField(max_length=16, null=True)),
            ],
            options={
                "db_table": "refused_action",
                "indexes": [models.Index(fields=["match", "seat", "id"], name="refused_by_seat")],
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
        migrations.CreateModel(
            name="SeatRow",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "match",
                        "seat",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("match", models.CharField(max_length=64)),
                ("seat", models.IntegerField()),
                ("player", models.CharField(max_length=64)),
                ("status", models.CharField(max_length=16)),
                ("created_at", models.BigIntegerField()),
            ],
            options={
                "db_table": "projected_seat",
                "indexes": [
                    models.Index(fields=["player", "created_at", "match"], name="seat_newest"),
                    models.Index(
                        fields=["player", "status", "created_at", "match"], name="seat_by_status"
                    ),
                ],
            },
        ),
    ]

from django.db import migrations, models

DATE_LISTINGS = """
    UPDATE listing SET created_at = m.created_at FROM projected_match m WHERE m.id = listing."match"
"""
FIND_WAITING_TABLES = """
    INSERT INTO projected_waiting_table ("match", game, host, open_to_all, created_at)
    SELECT m.id, m.game, l.creator, m.public, m.created_at
    FROM projected_match m JOIN listing l ON l."match" = m.id
    WHERE m.status = 'open' AND EXISTS (SELECT 1 FROM projected_seat WHERE "match" = m.id)
"""


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0006_people"),
    ]

    operations = [
        migrations.CreateModel(
            name="AdmissionRow",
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
                (
                    "state",
                    models.CharField(help_text="`invited`, `declined` or `kicked`.", max_length=16),
                ),
                ("host", models.CharField(max_length=64, null=True)),
                ("created_at", models.BigIntegerField(help_text="The match's.")),
                ("open", models.BooleanField(help_text="The table has not yet started or closed.")),
            ],
            options={
                "db_table": "admission",
            },
        ),
        migrations.CreateModel(
            name="WaitingTableRow",
            fields=[
                ("match", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("game", models.CharField(max_length=64)),
                ("host", models.CharField(max_length=64, null=True)),
                (
                    "open_to_all",
                    models.BooleanField(help_text="It is public, and reserved for nobody."),
                ),
                ("queue", models.TextField(help_text="What quick play was asked for.", null=True)),
                ("created_at", models.BigIntegerField()),
            ],
            options={
                "db_table": "projected_waiting_table",
            },
        ),
        migrations.AddField(
            model_name="listingrow",
            name="created_at",
            field=models.BigIntegerField(db_default=0),
        ),
        migrations.AddField(
            model_name="listingrow",
            name="queue",
            field=models.TextField(help_text="What quick play was asked for.", null=True),
        ),
        migrations.AddField(
            model_name="listingrow",
            name="rated",
            field=models.BooleanField(db_default=True),
        ),
        migrations.AddField(
            model_name="listingrow",
            name="reserved",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddField(
            model_name="listingrow",
            name="fills_with_bots",
            field=models.BooleanField(db_default=False),
        ),
        migrations.RunSQL([DATE_LISTINGS, FIND_WAITING_TABLES], migrations.RunSQL.noop),
        migrations.AlterField(
            model_name="listingrow",
            name="creator",
            field=models.CharField(max_length=64, null=True),
        ),
        migrations.AddIndex(
            model_name="listingrow",
            index=models.Index(fields=["creator", "created_at", "match"], name="listing_by_host"),
        ),
        migrations.AddIndex(
            model_name="admissionrow",
            index=models.Index(fields=["player"], name="admission_by_player"),
        ),
        migrations.AddIndex(
            model_name="admissionrow",
            index=models.Index(
                condition=models.Q(("open", True)),
                fields=["player", "created_at", "match"],
                name="admission_open",
            ),
        ),
        migrations.AddIndex(
            model_name="admissionrow",
            index=models.Index(
                condition=models.Q(("open", True)),
                fields=["host", "created_at"],
                name="admission_by_host",
            ),
        ),
        migrations.AddIndex(
            model_name="waitingtablerow",
            index=models.Index(fields=["created_at", "match"], name="waiting_newest"),
        ),
        migrations.AddIndex(
            model_name="waitingtablerow",
            index=models.Index(fields=["host", "created_at", "match"], name="waiting_by_host"),
        ),
        migrations.AddIndex(
            model_name="waitingtablerow",
            index=models.Index(
                condition=models.Q(("queue__isnull", False)),
                fields=["queue", "created_at"],
                name="waiting_by_queue",
            ),
        ),
    ]

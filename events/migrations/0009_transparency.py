from typing import Any

from django.db import migrations, models

# An event's stored text starts with its time and ends with its type.
_NOTICES = """
    INSERT INTO outbox (topic, "match", seq, at, data)
    SELECT 'match.over', id, seq, {milliseconds},
        '{{"hash":"' || {in_hex} || '","status":"' || status || '"}}'
    FROM (
        SELECT e."match" AS id, e.seq, e.hash, substr(e.body, 8, 24) AS moment, CASE
            WHEN e.body LIKE '%"type":"match.scored"}}' THEN 'finished'
            WHEN e.body LIKE '%"type":"match.amended"}}' THEN 'finished'
            WHEN e.body LIKE '%"type":"match.voided"}}' THEN 'voided'
            WHEN e.body LIKE '%"type":"match.abandoned"}}' THEN 'abandoned'
        END AS status
        FROM listing l JOIN log_event e ON e."match" = l."match"
            AND e.seq = (SELECT max(seq) FROM log_event WHERE "match" = l."match")
        WHERE l."match" NOT IN (SELECT "match" FROM outbox WHERE topic = 'match.over')
    ) last_event WHERE status IS NOT NULL ORDER BY moment, id
"""
_DIALECTS = {
    "postgresql": {
        "milliseconds": "round(extract(epoch FROM moment::timestamptz) * 1000)",
        "in_hex": "encode(hash, 'hex')",
    },
    "sqlite": {
        "milliseconds": "strftime('%s', moment) * 1000 + substr(moment, 21, 3)",
        "in_hex": "lower(hex(hash))",
    },
}


def announce_matches_that_are_over(_: Any, editor: Any) -> None:
    """Release 1.0.0 had no outbox. Each match gets its notice, in the order that they ended."""
    editor.execute(_NOTICES.format(**_DIALECTS[editor.connection.vendor]), params=None)


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0008_ratings_and_names"),
    ]

    operations = [
        migrations.CreateModel(
            name="TreeHash",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "level",
                        "number",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("level", models.SmallIntegerField()),
                ("number", models.BigIntegerField()),
                ("hash", models.BinaryField()),
            ],
            options={
                "db_table": "tlog_hash",
            },
        ),
        migrations.CreateModel(
            name="TreeHead",
            fields=[
                ("id", models.SmallIntegerField(default=1, primary_key=True, serialize=False)),
                (
                    "position",
                    models.BigIntegerField(
                        default=0, help_text="Of the last notice that it has read."
                    ),
                ),
                ("size", models.BigIntegerField(default=0)),
                (
                    "published",
                    models.BigIntegerField(default=0, help_text="The size that may be signed."),
                ),
                (
                    "root",
                    models.BinaryField(
                        help_text="At the published size; null while that is 0.", null=True
                    ),
                ),
            ],
            options={
                "db_table": "tlog_head",
            },
        ),
        migrations.CreateModel(
            name="TreeOrigin",
            fields=[
                ("id", models.SmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=64)),
                (
                    "timeline",
                    models.CharField(
                        help_text="PostgreSQL's. A promotion changes it.", max_length=8
                    ),
                ),
                (
                    "synchronous",
                    models.BooleanField(help_text="Commits on that timeline wait for a standby."),
                ),
            ],
            options={
                "db_table": "tlog_origin",
            },
        ),
        migrations.CreateModel(
            name="TreeEntry",
            fields=[
                (
                    "number",
                    models.BigIntegerField(
                        help_text="Its place, from 0.", primary_key=True, serialize=False
                    ),
                ),
                ("match", models.CharField(max_length=64)),
                ("seq", models.IntegerField()),
                ("text", models.TextField(help_text="What is hashed and served.")),
            ],
            options={
                "db_table": "tlog_entry",
                "constraints": [
                    models.UniqueConstraint(fields=("match", "seq"), name="tlog_entry_once")
                ],
            },
        ),
        migrations.RunPython(announce_matches_that_are_over, migrations.RunPython.noop),
    ]

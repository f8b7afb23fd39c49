"""Shuts out the processes of 1.0.0, and gives a pending result its origin.

1.0.0 would finish matches with no notice, rate by its old rules and honour expired tokens, and it
looks for no later migration. So three columns get other names before any data is converted. It
can't load or write a match without the first, sign anyone in without the second, or beat, rate or
be ready without the third.
"""

from django.db import migrations, models

_NOTE_LAST_BEAT = """
    INSERT INTO heartbeat (role, beaten_at)
    SELECT 'upgrade', beaten_at FROM heartbeat WHERE role = 'server'
"""


class Migration(migrations.Migration):
    dependencies = [("events", "0002_accounts")]

    operations = [
        migrations.AlterField("matchrow", "snapshot", models.BinaryField(db_column="packed")),
        migrations.AlterField(
            "player", "operator", models.BooleanField(db_column="is_operator", default=False)
        ),
        migrations.AlterField("heartbeat", "at", models.BigIntegerField(db_column="beaten_at")),
        migrations.RunSQL(_NOTE_LAST_BEAT, "DELETE FROM heartbeat WHERE role = 'upgrade'"),
        migrations.AddField(
            model_name="resultrow",
            name="origin",
            field=models.CharField(
                help_text="The match whose change made this one pending.", max_length=64, null=True
            ),
        ),
    ]

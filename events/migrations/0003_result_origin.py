"""A pending result says which match's change it follows from."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("events", "0002_accounts")]

    operations = [
        migrations.AddField(
            model_name="resultrow",
            name="origin",
            field=models.CharField(
                help_text="The match whose change made this one pending.", max_length=64, null=True
            ),
        )
    ]

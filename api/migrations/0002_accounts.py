"""The accounts' tables pass from this app to `events`. No SQL runs."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("api", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.DeleteModel(name) for name in ("Ticket", "Token", "Player")
            ]
        )
    ]

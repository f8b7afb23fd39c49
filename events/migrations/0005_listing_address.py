from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0004_outbox"),
    ]

    operations = [
        migrations.AddField(
            model_name="listingrow",
            name="address",
            field=models.CharField(
                help_text="Its opener's, as a digest.", max_length=32, null=True
            ),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0002_dispute"),
    ]

    operations = [
        migrations.AlterField(
            model_name="listingrow",
            name="creator",
            field=models.CharField(db_index=True, max_length=64, null=True),
        ),
    ]

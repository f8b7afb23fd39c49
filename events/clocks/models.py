"""When servers and clocks were alive, and when none was."""

from django.db import models


class Heartbeat(models.Model):
    """When a `server`, or a `clock`, was last known to be alive."""

    role = models.CharField(primary_key=True, max_length=16)
    at = models.BigIntegerField(db_column="beaten_at")  # Renamed to shut 1.0.0 out.

    class Meta:
        db_table = "heartbeat"


class Outage(models.Model):
    start = models.BigIntegerField(primary_key=True)
    end = models.BigIntegerField(db_index=True)

    class Meta:
        db_table = "outage"

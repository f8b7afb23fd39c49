"""The table of players' signatures. No rebuild touches it."""

from django.db import models

from events.storage.models import ID_LENGTH


class Signature(models.Model):
    """A seat's signature of an action, an undo or a resignation. It commits with that event."""

    pk = models.CompositePrimaryKey("match", "seq")
    match = models.CharField(max_length=ID_LENGTH)
    seq = models.IntegerField()
    signature = models.TextField(help_text="In hex.")

    class Meta:
        db_table = "log_signature"

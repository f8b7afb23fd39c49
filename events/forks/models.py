"""Which matches are forks."""

from django.db import models

from events.storage.models import ID_LENGTH


class ForkRow(models.Model):
    """A projection: a match that is a fork, for the lists that leave those out."""

    match = models.CharField(primary_key=True, max_length=ID_LENGTH)
    parent = models.CharField(max_length=ID_LENGTH)

    class Meta:
        db_table = "projected_fork"

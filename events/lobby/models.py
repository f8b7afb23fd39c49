"""Who is invited to a table or kept from it, and the tables at which someone is waiting."""

from django.db import models
from django.db.models import Q

from events.storage.models import ID_LENGTH


class AdmissionRow(models.Model):
    """A player who was invited to a table, declined, or was kicked. It lives beside the log."""

    pk = models.CompositePrimaryKey("match", "player")
    match = models.CharField(max_length=ID_LENGTH)
    player = models.CharField(max_length=ID_LENGTH)
    state = models.CharField(max_length=16, help_text="`invited`, `declined` or `kicked`.")
    host = models.CharField(max_length=ID_LENGTH, null=True)
    created_at = models.BigIntegerField(help_text="The match's.")
    open = models.BooleanField(help_text="The table has not yet started or closed.")

    class Meta:
        db_table = "admission"
        indexes = [
            models.Index(name="admission_by_player", fields=["player"]),
            models.Index(
                name="admission_open",
                fields=["player", "created_at", "match"],
                condition=Q(open=True),
            ),
            models.Index(
                name="admission_by_host", fields=["host", "created_at"], condition=Q(open=True)
            ),
        ]


class TagRow(models.Model):
    """One of a match's tags, for its host to find it by. It lives beside the log."""

    pk = models.CompositePrimaryKey("match", "tag")
    match = models.CharField(max_length=ID_LENGTH)
    tag = models.TextField()
    host = models.CharField(max_length=ID_LENGTH)
    created_at = models.BigIntegerField(help_text="The match's.")

    class Meta:
        db_table = "match_tag"
        indexes = [models.Index(name="tag_by_host", fields=["host", "tag", "created_at", "match"])]


class WaitingTableRow(models.Model):
    """A projection: an open table at which a player sits."""

    match = models.CharField(primary_key=True, max_length=ID_LENGTH)
    game = models.CharField(max_length=ID_LENGTH)
    host = models.CharField(max_length=ID_LENGTH, null=True)
    open_to_all = models.BooleanField(help_text="It is public, and reserved for nobody.")
    queue = models.TextField(null=True, help_text="What quick play was asked for.")
    created_at = models.BigIntegerField()

    class Meta:
        db_table = "projected_waiting_table"
        indexes = [
            models.Index(name="waiting_newest", fields=["created_at", "match"]),
            models.Index(name="waiting_by_host", fields=["host", "created_at", "match"]),
            models.Index(
                name="waiting_by_queue",
                fields=["queue", "created_at"],
                condition=Q(queue__isnull=False),
            ),
        ]

"""Disputes, which live beside the log."""

from django.db import models

from events.storage.models import ID_LENGTH


class Dispute(models.Model):
    """A complaint and its ruling. People's words are null once their account is erased."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    match = models.CharField(max_length=ID_LENGTH)
    seq = models.IntegerField(help_text="The event that is disputed.")
    seat = models.IntegerField()
    player = models.CharField(max_length=ID_LENGTH)
    reason = models.TextField(null=True)
    receipt = models.TextField(null=True, help_text="As JSON, unchecked.")
    created_at = models.BigIntegerField()
    status = models.CharField(max_length=16, default="open")
    remedy = models.CharField(max_length=16, null=True)
    remedy_seq = models.IntegerField(null=True, help_text="The event that the remedy appended.")
    note = models.TextField(null=True)
    operator = models.CharField(max_length=ID_LENGTH, null=True)
    ruled_at = models.BigIntegerField(null=True)

    class Meta:
        db_table = "dispute"
        indexes = [
            models.Index(name="dispute_by_status", fields=["status", "created_at", "id"]),
            models.Index(name="dispute_by_player", fields=["player", "created_at", "id"]),
            models.Index(name="dispute_by_match", fields=["match"]),
            models.Index(name="dispute_by_operator", fields=["operator"]),
        ]

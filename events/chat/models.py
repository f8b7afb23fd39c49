"""Chat, which lives beside the log and goes with its author's account."""

from django.db import models

from events.storage.models import ID_LENGTH


class ChatLine(models.Model):
    """Within a match, lines commit in the order of their ids."""

    match = models.CharField(max_length=ID_LENGTH)
    seat = models.IntegerField()
    player = models.ForeignKey("events.Player", models.CASCADE, related_name="+")
    text = models.TextField()
    at = models.BigIntegerField()

    class Meta:
        db_table = "chat_line"
        indexes = [models.Index(name="chat_by_match", fields=["match", "id"])]

"""Browsers' subscriptions, the key that they are made for, and what each player has been told."""

from django.db import models
from django.db.models import Q

from events.storage.models import ID_LENGTH


class PushKey(models.Model):
    """The one VAPID key. It is here so that servers and workers share it; it signs no proof."""

    id = models.SmallIntegerField(primary_key=True, default=1)
    private = models.BinaryField(help_text="A P-256 key, in DER.")

    class Meta:
        db_table = "push_key"


class PushSubscription(models.Model):
    digest = models.CharField(primary_key=True, max_length=64, help_text="Of the endpoint.")
    player = models.ForeignKey("Player", models.CASCADE)
    token = models.ForeignKey(
        "Token", models.CASCADE, null=True, help_text="Null if it expires, as an app's tokens do."
    )
    endpoint = models.TextField()
    p256dh = models.TextField()
    auth = models.TextField()
    lang = models.CharField(max_length=16)
    site = models.TextField(help_text="Our host name, which push services want as a contact.")
    created_at = models.BigIntegerField()

    class Meta:
        db_table = "push_subscription"


class PushProgress(models.Model):
    """How much of a match a subscribed player knows of."""

    pk = models.CompositePrimaryKey("player", "match")
    player = models.CharField(max_length=ID_LENGTH)
    match = models.CharField(max_length=ID_LENGTH)
    known = models.IntegerField(help_text="The last event that they made, saw or were told of.")
    due_at = models.BigIntegerField(null=True, help_text="When a worker should look for more.")

    class Meta:
        db_table = "push_progress"
        indexes = [
            models.Index(name="push_due", fields=["due_at"], condition=Q(due_at__isnull=False))
        ]

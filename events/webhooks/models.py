"""Webhooks, and what became of each notice that was meant for one."""

from django.db import models
from django.db.models import Q

from events.storage.models import ID_LENGTH


class Webhook(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    app = models.CharField(
        max_length=ID_LENGTH, null=True, help_text="Null once removed, until its deliveries are."
    )
    url = models.TextField()
    secret = models.TextField()
    types = models.JSONField(null=True, help_text="Null for all.")
    position = models.BigIntegerField(help_text="Each notice up to here has its delivery.")
    created_at = models.BigIntegerField()

    class Meta:
        db_table = "webhook"
        indexes = [models.Index(name="webhook_by_app", fields=["app"])]


class Delivery(models.Model):
    pk = models.CompositePrimaryKey("webhook", "position")
    webhook = models.CharField(max_length=ID_LENGTH)
    position = models.BigIntegerField(help_text="Its notice's, in the outbox.")
    status = models.CharField(max_length=16)
    due_at = models.BigIntegerField(null=True, help_text="Null unless it is pending.")
    attempts = models.TextField(help_text="As JSON, the oldest first.")

    class Meta:
        db_table = "webhook_delivery"
        indexes = [
            models.Index(
                name="delivery_due", fields=["webhook", "due_at"], condition=Q(due_at__isnull=False)
            )
        ]

"""Reports and sanctions. Both go with the account that they are about."""

from django.db import models

from events.players.models import Player
from events.storage.models import ID_LENGTH


class Report(models.Model):
    """A player's complaint about another's behaviour."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    player = models.ForeignKey(Player, models.CASCADE, related_name="reports")
    reporter = models.CharField(max_length=ID_LENGTH, db_index=True)
    match = models.CharField(max_length=ID_LENGTH, null=True, db_index=True)
    reason = models.TextField(null=True, help_text="Null once the reporter is erased.")
    created_at = models.BigIntegerField()
    closed_at = models.BigIntegerField(null=True)
    closed_by = models.CharField(max_length=ID_LENGTH, null=True)

    class Meta:
        db_table = "report"
        indexes = [models.Index(name="report_queue", fields=["closed_at", "created_at"])]


class Sanction(models.Model):
    """What an operator did about a player. It stays on record once it has ended."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    player = models.ForeignKey(Player, models.CASCADE, related_name="sanctions")
    kind = models.CharField(max_length=16)
    reason = models.TextField(null=True, help_text="Null once the operator is erased.")
    operator = models.CharField(max_length=ID_LENGTH, db_index=True)
    created_at = models.BigIntegerField()
    until = models.BigIntegerField(null=True, help_text="Null for no end.")
    lifted_at = models.BigIntegerField(null=True)
    lifted_by = models.CharField(max_length=ID_LENGTH, null=True)
    former_name = models.TextField(null=True, help_text="The name that a rename took away.")
    former_key = models.TextField(null=True, db_index=True, help_text="Its `name_key`.")

    class Meta:
        db_table = "sanction"

"""Blocks. Each goes with the account of either player."""

from django.db import models


class Block(models.Model):
    player = models.ForeignKey("events.Player", models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey("events.Player", models.CASCADE, related_name="+")
    created_at = models.BigIntegerField()

    class Meta:
        db_table = "block"
        constraints = [models.UniqueConstraint(name="block_once", fields=["player", "blocked"])]

"""Results and ratings, which are projections of the log, and what they need from beside it."""

from django.db import models
from django.db.models import Q

from events.storage.models import ID_LENGTH


class ResultRow(models.Model):
    """How a player did in a match between people, and their totals in that game after it."""

    pk = models.CompositePrimaryKey("match", "player")
    match = models.CharField(max_length=ID_LENGTH)
    player = models.CharField(max_length=ID_LENGTH)
    game = models.CharField(max_length=ID_LENGTH)
    ended_at = models.BigIntegerField()
    rank = models.IntegerField(null=True, help_text="Null once the match is voided.")
    pending = models.BooleanField(default=True, help_text="The totals are still to be worked out.")
    origin = models.CharField(
        max_length=ID_LENGTH, null=True, help_text="The match whose change made this one pending."
    )
    mu = models.FloatField(default=25.0)
    sigma = models.FloatField(default=25 / 3)
    played = models.IntegerField(default=0)
    won = models.IntegerField(default=0)
    contests = models.IntegerField(default=0, db_default=0)
    rivals = models.TextField(default="", db_default="")
    change = models.BigIntegerField(null=True, help_text="Null until this release has rated it.")

    class Meta:
        db_table = "projected_result"
        indexes = [
            models.Index(name="result_in_order", fields=["player", "game", "ended_at", "match"]),
            models.Index(
                name="result_pending", fields=["ended_at", "match"], condition=Q(pending=True)
            ),
            models.Index(
                name="result_outdated",
                fields=["ended_at", "match"],
                condition=Q(change=None, pending=False),
            ),
        ]


class RatingRow(models.Model):
    """A player's latest totals in a game."""

    pk = models.CompositePrimaryKey("player", "game")
    player = models.CharField(max_length=ID_LENGTH)
    game = models.CharField(max_length=ID_LENGTH)
    points = models.BigIntegerField()
    mu = models.FloatField()
    sigma = models.FloatField()
    played = models.IntegerField()
    won = models.IntegerField()
    provisional = models.BooleanField(db_default=True)

    class Meta:
        db_table = "projected_rating"
        indexes = [
            models.Index(name="leaderboard", fields=["game", "points", "player"]),
            models.Index(
                name="leaderboard_established",
                fields=["game", "points", "player"],
                condition=Q(provisional=False),
            ),
        ]


class ErasedAccount(models.Model):
    """When an erased account was made. No rebuild touches it."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    created_at = models.BigIntegerField()

    class Meta:
        db_table = "erased_account"

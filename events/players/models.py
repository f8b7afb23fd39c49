"""Accounts. The log knows a player only by id, so all of this can be erased."""

from django.db import models

from events.storage.models import ID_LENGTH


class Player(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    name = models.TextField()
    name_key = models.TextField(unique=True, help_text="The name without its case or form.")
    name_skeleton = models.TextField(db_default="", help_text="A digest of how the name looks.")
    key_skeleton = models.TextField(db_default="", help_text="A digest of how `name_key` looks.")
    name_plain = models.TextField(db_default="", help_text="Without its accents too, for search.")
    password = models.TextField(null=True, help_text="An Argon2 hash; null for a guest.")
    # The column was renamed to shut 1.0.0 out.
    operator = models.BooleanField(default=False, db_column="is_operator")
    created_at = models.BigIntegerField()
    muted_until = models.BigIntegerField(db_default=0, help_text="As its sanctions have it.")
    suspended_until = models.BigIntegerField(db_default=0, help_text="As its sanctions have it.")
    link_used_at = models.BigIntegerField(null=True, help_text="Its last sign-in by a link.")
    retry_digest = models.CharField(
        max_length=64, null=True, help_text="Of its sign-up's secret, until the account changes."
    )

    class Meta:
        db_table = "player"
        indexes = [
            models.Index(name="player_by_name_skeleton", fields=["name_skeleton"]),
            models.Index(name="player_by_key_skeleton", fields=["key_skeleton"]),
        ]


class SignInLink(models.Model):
    """Signs its player in once."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, on_delete=models.CASCADE)
    expires_at = models.BigIntegerField()
    token = models.ForeignKey(
        "Token", models.CASCADE, null=True, help_text="The one that an app minted it with."
    )

    class Meta:
        db_table = "sign_in_link"


class Token(models.Model):
    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, on_delete=models.CASCADE)
    created_at = models.BigIntegerField()
    expires_at = models.BigIntegerField(null=True, help_text="Null if it lasts until signed out.")

    class Meta:
        db_table = "token"


class Ticket(models.Model):
    """Opens one stream from a URL, for as long as its token lives."""

    digest = models.CharField(primary_key=True, max_length=64)
    token = models.ForeignKey(Token, on_delete=models.CASCADE)
    match = models.CharField(max_length=ID_LENGTH, null=True, help_text="Null for /me/stream.")
    invited = models.BooleanField(default=False)
    created_at = models.BigIntegerField()

    class Meta:
        db_table = "ticket"

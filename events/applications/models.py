"""Apps and their players. Each also has a row in `player`, and an app's keys are its tokens."""

from django.db import models

from events.players.models import Player
from events.storage.models import ID_LENGTH


class App(models.Model):
    """Another site, with its own users. It is never renamed or removed."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    name = models.TextField()
    name_key = models.TextField(unique=True, help_text="The name without its case or form.")

    class Meta:
        db_table = "app"


class AppPlayer(models.Model):
    """What an app calls one of its players."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    app = models.ForeignKey(App, models.PROTECT, db_index=False)
    external_id = models.BinaryField(help_text="In UTF-8: it may hold a NUL, which text can't.")

    class Meta:
        db_table = "app_player"
        constraints = [
            models.UniqueConstraint(name="one_player_for_an_id", fields=["app", "external_id"])
        ]


class Provider(models.Model):
    """The identity provider whose JWTs sign an app's players in."""

    app = models.OneToOneField(App, models.CASCADE, primary_key=True)
    issuer = models.TextField()
    audience = models.TextField()
    source = models.TextField(help_text="The URL or the path of its key set.")
    keys = models.JSONField(help_text="Its public keys, as they were last read.")
    checked_at = models.BigIntegerField(help_text="When a reading of them last ended, well or not.")
    clear_at = models.BigIntegerField(help_text="When past readings stop counting against more.")

    class Meta:
        db_table = "identity_provider"
        constraints = [
            models.UniqueConstraint(name="one_app_for_an_audience", fields=["issuer", "audience"])
        ]


class KeptSuspension(models.Model):
    """The suspension of an app's player who was erased, until their external id comes back."""

    digest = models.CharField(primary_key=True, max_length=64, help_text="Of the app and the id.")
    operator = models.CharField(max_length=ID_LENGTH)
    created_at = models.BigIntegerField()
    until = models.BigIntegerField(null=True, help_text="Null for no end.")

    class Meta:
        db_table = "kept_suspension"

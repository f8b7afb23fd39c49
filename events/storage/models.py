"""The engine's tables: the log, what is projected from it, and what lives beside it.

Moments are whole milliseconds since 1970, as in `events.log.times`. No table has a foreign key to
a projection, so that any projection can be emptied.
"""

from django.db import models
from django.db.models import Q

ID_LENGTH = 64


# The log


class StoredEvent(models.Model):
    """Triggers refuse to change or remove one."""

    pk = models.CompositePrimaryKey("match", "seq")
    match = models.CharField(max_length=ID_LENGTH)
    seq = models.IntegerField()
    body = models.TextField()
    hash = models.BinaryField()

    class Meta:
        db_table = "log_event"


class AncestorEvent(models.Model):
    """An event of an imported fork's ancestor, which this server does not have as a match."""

    pk = models.CompositePrimaryKey("head", "seq")
    head = models.CharField(max_length=64, help_text="The hash of the copy's last event, in hex.")
    seq = models.IntegerField()
    body = models.TextField()
    hash = models.BinaryField()
    signature = models.CharField(max_length=128, null=True)

    class Meta:
        db_table = "log_ancestor"


class StoredEdition(models.Model):
    pk = models.CompositePrimaryKey("digest", "game")
    digest = models.CharField(max_length=64)
    game = models.CharField(max_length=ID_LENGTH)
    document = models.TextField()
    listed = models.BooleanField(default=False, help_text="Uploaded, and offered for new matches.")

    class Meta:
        db_table = "log_edition"


# Projections


class MatchRow(models.Model):
    """A match's snapshot, with the columns that the lobby and the clock search by."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    seq = models.IntegerField()
    snapshot = models.BinaryField(db_column="packed")  # Renamed to shut 1.0.0 out.
    game = models.CharField(max_length=ID_LENGTH)
    status = models.CharField(max_length=16)
    public = models.BooleanField()
    created_at = models.BigIntegerField()
    waiting = models.IntegerField(help_text="A bit for each seat whose player owes a decision.")
    due_at = models.BigIntegerField(null=True, help_text="When a worker should next look.")
    unattended = models.BooleanField()

    class Meta:
        db_table = "projected_match"
        indexes = [
            models.Index(
                name="match_due", fields=["unattended", "due_at"], condition=Q(due_at__isnull=False)
            ),
            models.Index(name="match_newest", fields=["created_at", "id"]),
            models.Index(name="match_by_status", fields=["status", "created_at", "id"]),
            models.Index(name="match_by_game", fields=["game", "created_at", "id"]),
        ]


class SeatRow(models.Model):
    """A player's place in a match."""

    pk = models.CompositePrimaryKey("match", "seat")
    match = models.CharField(max_length=ID_LENGTH)
    seat = models.IntegerField()
    player = models.CharField(max_length=ID_LENGTH)
    status = models.CharField(max_length=16)
    created_at = models.BigIntegerField()
    conduct = models.CharField(
        max_length=16, null=True, help_text="Null until a worker has read the finished match's log."
    )
    moved = models.BooleanField(null=True, help_text="The player made a move of their own.")
    day_old = models.BooleanField(null=True, help_text="Their account, when the match began.")

    class Meta:
        db_table = "projected_seat"
        indexes = [
            models.Index(name="seat_newest", fields=["player", "created_at", "match"]),
            models.Index(name="seat_by_status", fields=["player", "status", "created_at", "match"]),
            models.Index(
                name="seat_unread",
                fields=["created_at"],
                condition=Q(status="finished", conduct=None),
            ),
        ]


# Beside the log: no rebuild touches these


class ListingRow(models.Model):
    """Who may find a match."""

    match = models.CharField(primary_key=True, max_length=ID_LENGTH)
    invite = models.CharField(max_length=64, null=True, help_text="Null for a public match.")
    creator = models.CharField(max_length=ID_LENGTH, null=True)
    rematch = models.CharField(max_length=ID_LENGTH, null=True)
    imported = models.BooleanField(default=False)
    address = models.CharField(max_length=32, null=True, help_text="Its opener's, as a digest.")
    rated = models.BooleanField(db_default=True)
    reserved = models.BooleanField(db_default=False)
    queue = models.TextField(null=True, help_text="What quick play was asked for.")
    fills_with_bots = models.BooleanField(db_default=False)
    labels = models.TextField(null=True, help_text="The host's tags and metadata, as JSON.")
    created_at = models.BigIntegerField(db_default=0)

    class Meta:
        db_table = "listing"
        indexes = [models.Index(name="listing_by_host", fields=["creator", "created_at", "match"])]


class IdempotencyRecord(models.Model):
    """The events that a keyed request made: a range, so that it keeps no answer and no name."""

    key = models.BinaryField(primary_key=True, help_text="A digest of the player and their key.")
    request = models.BinaryField(help_text="A digest of the path and the body.")
    match = models.CharField(max_length=ID_LENGTH)
    first_seq = models.IntegerField()
    last_seq = models.IntegerField()
    at = models.BigIntegerField(db_index=True)

    class Meta:
        db_table = "idempotency_record"


class RefusedAction(models.Model):
    """Evidence for "I did click": an action that arrived, and why it was turned down."""

    match = models.CharField(max_length=ID_LENGTH)
    seat = models.IntegerField()
    arrived_at = models.BigIntegerField()
    seq = models.IntegerField(help_text="The match's last event at that moment.")
    prompt = models.BigIntegerField(null=True, help_text="The prompt that the request named.")
    action = models.TextField(help_text="As JSON; null if it was no action of the game.")
    code = models.CharField(max_length=32)
    rule = models.TextField(null=True)

    class Meta:
        db_table = "refused_action"
        indexes = [models.Index(name="refused_by_seat", fields=["match", "seat", "id"])]


class Notice(models.Model):
    """The outbox: something that happened, written in the transaction that caused it."""

    position = models.BigIntegerField(null=True, unique=True, help_text="Null until it is read.")
    topic = models.CharField(max_length=ID_LENGTH)
    match = models.CharField(max_length=ID_LENGTH)
    seq = models.IntegerField(help_text="The match's last event in that transaction.")
    at = models.BigIntegerField()
    data = models.TextField(help_text="As JSON.")

    class Meta:
        db_table = "outbox"
        indexes = [
            models.Index(name="outbox_unnumbered", fields=["id"], condition=Q(position=None)),
            models.Index(name="outbox_by_topic", fields=["topic", "position"]),
        ]


class Flag(models.Model):
    """A match that raised. The flag stays until the match moves again."""

    match = models.CharField(primary_key=True, max_length=ID_LENGTH)
    seq = models.IntegerField(help_text="Where it is stuck.")
    error = models.TextField()
    failures = models.IntegerField()
    first_at = models.BigIntegerField()
    last_at = models.BigIntegerField()

    class Meta:
        db_table = "flag"

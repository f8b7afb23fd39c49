"""The transparency log's tables. They are beside the log: no rebuild touches them."""

from django.db import models

from events.storage.models import ID_LENGTH


class TreeEntry(models.Model):
    """A leaf of the tree."""

    number = models.BigIntegerField(primary_key=True, help_text="Its place, from 0.")
    match = models.CharField(max_length=ID_LENGTH)
    seq = models.IntegerField()
    text = models.TextField(help_text="What is hashed and served.")

    class Meta:
        db_table = "tlog_entry"
        constraints = [models.UniqueConstraint(name="tlog_entry_once", fields=["match", "seq"])]


class TreeHash(models.Model):
    """The hash of a full tile of the level below. Level 0 is worked out from the entries."""

    pk = models.CompositePrimaryKey("level", "number")
    level = models.SmallIntegerField()
    number = models.BigIntegerField()
    hash = models.BinaryField()

    class Meta:
        db_table = "tlog_hash"


class TreeHead(models.Model):
    """The one row that says how far the tree has come."""

    id = models.SmallIntegerField(primary_key=True, default=1)
    position = models.BigIntegerField(default=0, help_text="Of the last notice that it has read.")
    size = models.BigIntegerField(default=0)
    published = models.BigIntegerField(default=0, help_text="The size that may be signed.")
    root = models.BinaryField(null=True, help_text="At the published size; null while that is 0.")

    class Meta:
        db_table = "tlog_head"


class TreeOrigin(models.Model):
    """The one row that names the tree. Backups leave it out, so a restore gets a new name."""

    id = models.SmallIntegerField(primary_key=True, default=1)
    name = models.CharField(max_length=64)
    timeline = models.CharField(max_length=8, help_text="PostgreSQL's. A promotion changes it.")
    synchronous = models.BooleanField(help_text="Commits on that timeline wait for a standby.")

    class Meta:
        db_table = "tlog_origin"

"""The public keys that have signed here."""

from django.db import models


class ReceiptKey(models.Model):
    """A public key that has signed receipts here. The private key is never stored with it."""

    key = models.CharField(primary_key=True, max_length=64)
    since = models.BigIntegerField()

    class Meta:
        db_table = "receipt_key"

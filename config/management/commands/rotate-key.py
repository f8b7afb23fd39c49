"""`turnlog rotate-key`."""

from typing import Any

from django.conf import settings
from django.core.management import CommandError

from config import database
from config.management.terminal import TurnlogCommand
from events.proof import keyring
from events.proof.models import ReceiptKey

_IN_THE_ENVIRONMENT = """the signing key comes from TURNLOG_SIGNING_KEY, which this can't change.
Set it to 64 new hex digits (`openssl rand -hex 32`) for every server and worker, and restart them.
The present public key stays listed, and its receipts hold."""


class Command(TurnlogCommand):
    help = "Sign receipts with a new key from now on. Earlier receipts still hold."

    def handle(self, **_: Any) -> None:
        database.prepare(create=False)
        if settings.SIGNING_KEY:
            keyring.signer()  # Lists it, so that the last sentence above is true.
            raise CommandError(_IN_THE_ENVIRONMENT)
        path = keyring.key_file()
        if not path.exists() and ReceiptKey.objects.exists():
            raise CommandError(
                f"there is no key at {path}: run this where the server runs, "
                "or set TURNLOG_DATA_DIR"
            )
        try:
            new = keyring.rotate()
        except OSError as error:
            raise CommandError(f"can't replace {path}: {error.strerror}") from None
        print(f"Replaced {path}. Servers that read it use the new key within a second.")
        print("Earlier public keys stay listed at /api/v1/keys. The new one is:", new, sep="\n")

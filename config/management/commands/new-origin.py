"""`turnlog new-origin`."""

from typing import Any

from config import database
from config.management.terminal import TurnlogCommand
from events.transparency import origin


class Command(TurnlogCommand):
    help = "Rename the transparency log. Run it after a point-in-time recovery, before serving."

    def handle(self, **_: Any) -> None:
        database.prepare(create=False)
        print("The transparency log keeps its entries. Monitors must accept its new origin:")
        print(origin.renew())

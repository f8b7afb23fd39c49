"""`turnlog worker`."""

import signal
import sys
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from config import database
from config.management.terminal import TurnlogCommand
from config.services import Services


class Command(TurnlogCommand):
    help = "Run a Celery worker and the clock, on PostgreSQL and Redis. Any number may run."

    def handle(self, **_: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                "a worker needs DATABASE_URL and REDIS_URL; without them `serve` has its own"
            )
        for number in (signal.SIGINT, signal.SIGTERM):  # Until Celery installs its own.
            signal.signal(number, lambda *_: sys.exit(0))
        database.prepare()
        print("The Turnlog worker is running", flush=True)
        Services().run_worker()

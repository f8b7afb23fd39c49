"""`turnlog worker`."""

import os
import signal
import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from config import database, file_limit
from config.management.terminal import TurnlogCommand
from config.services import Services

_MOST_FILES = 20_000
"""Each post that waits for a slow receiver holds a socket, and the database needs one too."""


class Command(TurnlogCommand):
    help = "Run a Celery worker and the clock, on PostgreSQL and Redis. Any number may run."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--alive-file",
            type=Path,
            metavar="FILE",
            help="touch it after each tick of the clock, for a health check",
        )

    def handle(self, *, alive_file: Path | None, **_: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                "a worker needs DATABASE_URL and REDIS_URL; without them `serve` has its own"
            )
        if alive_file and (alive_file.is_dir() or not os.access(alive_file.parent, os.W_OK)):
            raise CommandError(f"--alive-file: can't write to {alive_file}")
        for number in (signal.SIGINT, signal.SIGTERM):  # Until Celery installs its own.
            signal.signal(number, lambda *_: sys.exit(0))
        file_limit.raise_to(_MOST_FILES)
        database.prepare()
        print("The Turnlog worker is running", flush=True)
        if not Services().run_worker(alive_file):
            raise CommandError("the worker stopped by itself: its log has the cause")

"""`turnlog serve`."""

from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connections

from config import database, server
from config.management.terminal import TurnlogCommand, positive
from events.proof import keyring
from games.kit import registry


class Command(TurnlogCommand):
    help = "Migrate and serve. With no settings: SQLite, with the worker and the clock inside."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument("--workers", type=positive, default=1, help="server processes")

    def handle(self, *, host: str, port: int, workers: int, **_: Any) -> None:
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError("more than one process needs DATABASE_URL and REDIS_URL")
        if not 0 <= port <= 65535:
            raise CommandError("a port is a number from 0 to 65535")
        try:
            host, port = server.claim(host, port)
        except OSError as error:
            raise CommandError(f"can't listen on {host}:{port}: {error.strerror}") from None
        for slug in registry.slugs():  # A broken package stops the start, not the first request.
            registry.find(slug)
        database.prepare()
        keyring.signer()
        connections.close_all()  # A forked process can't share them.
        stack = (
            "clocks need `turnlog worker`" if settings.REDIS_URL else f"data in {settings.DATA_DIR}"
        )
        shown = f"[{host}]" if ":" in host else host
        print(f"Turnlog is serving http://{shown}:{port}/ ({stack})", flush=True)
        try:
            server.serve(host, port, workers)
        except server.StartFailed as cause:
            raise CommandError(f"the server could not start: {cause}") from None

"""`turnlog runserver`. Django's own would leave the front out, and so commit no action."""

from typing import Any

from django.core.management import CommandParser, call_command

from config.management.terminal import TurnlogCommand


class Command(TurnlogCommand):
    help = "The same as `serve`, with Django's way of giving the address."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("address", nargs="?", default="8000", metavar="[HOST:]PORT")
        parser.add_argument("--noreload", action="store_true", help="it never reloads anyway")

    def handle(self, *, address: str, **_: Any) -> None:
        host, _colon, port = address.rpartition(":")
        call_command("serve", f"--host={host.strip('[]') or '127.0.0.1'}", f"--port={port}")

"""`turnlog sign-in-link`."""

from typing import Any
from urllib.parse import urlsplit

from django.core.management import CommandError, CommandParser

from config import database
from config.management.terminal import TurnlogCommand
from events.log import times
from events.players import accounts, links


class Command(TurnlogCommand):
    help = "Print, on the last line, a link that signs a player in once: for a lost password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the name that they sign in with")
        parser.add_argument(
            "--url",
            default="http://127.0.0.1:8000",
            help="the server's address, as players reach it (default: %(default)s)",
        )

    def handle(self, *, name: str, url: str, **_: Any) -> None:
        if not _is_a_root(url):
            raise CommandError("--url takes an address such as https://games.example.org")
        database.prepare(create=False)
        player = accounts.named(name)
        if player is None:
            raise CommandError("no player has that name")
        secret, expires_at = links.issue(player)
        print(
            f"Whoever opens this link is signed in as {player.name}, and sees their hands. "
            f"It works once, until {times.spell(expires_at)}, and signs out their other tokens."
        )
        print(f"{url.rstrip('/')}/#/sign-in/{secret}")


def _is_a_root(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and not set(url) & set("?# ")

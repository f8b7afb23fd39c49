"""`turnlog sign-in-link`."""

from typing import Any

from django.core.management import CommandError, CommandParser

from config import database
from config.management import addresses
from config.management.terminal import TurnlogCommand
from events.log import times
from events.players import accounts, links


class Command(TurnlogCommand):
    help = "Print, on the last line, a link that signs a player in once: for a lost password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the name that they sign in with")
        addresses.add_url(parser)

    def handle(self, *, name: str, url: str, **_: Any) -> None:
        table = addresses.table_at(url)
        database.prepare(create=False)
        player = accounts.named(name)
        if player is None:
            raise CommandError("no player has that name")
        secret, expires_at = links.issue(player)
        print(
            f"Whoever opens this link is signed in as {player.name}, and sees their hands. "
            f"It works once, until {times.spell(expires_at)}, and signs out their other tokens."
        )
        print(f"{table}/sign-in/{secret}")

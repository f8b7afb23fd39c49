"""`turnlog operator`."""

import getpass
import json
import sys
from typing import Any

from django.core.management import CommandError, CommandParser

from config import database
from config.management.terminal import TurnlogCommand
from events.log import times
from events.players import operators, passwords, tokens


class Command(TurnlogCommand):
    help = "Make an operator, and print their API token on the last line."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the account, created if need be")
        one = parser.add_mutually_exclusive_group()
        one.add_argument("--password", action="store_true", help="ask for a console password")
        one.add_argument(
            "--password-stdin", action="store_true", help="read it from standard input"
        )
        one.add_argument(
            "--revoke", action="store_true", help="make them a player again, and sign them out"
        )
        parser.add_argument(
            "--keep-credentials",
            action="store_true",
            help="let an existing account keep its tokens and password: you know who holds it",
        )

    def handle(self, *, name: str, revoke: bool, keep_credentials: bool, **how: Any) -> None:
        database.prepare_aloud(create=not revoke)
        if revoke:
            print(f"{operators.dismiss(name).name} is no longer an operator, and is signed out.")
            return
        password = _ask() if how["password"] else _read() if how["password_stdin"] else None
        player, what = operators.appoint(name, password, keep_credentials=keep_credentials)
        since = times.spell(player.created_at)[:10]
        print(
            {
                "created": f"Created {player.name}, an operator.",
                "unchanged": f"{player.name} is already an operator.",
                "promoted": f"{player.name}, an account since {since}, is now an operator.",
                "taken_over": f"{player.name}, an account since {since}, is now an operator. "
                "Anyone could have signed up under that name, so its earlier tokens and "
                "password no longer work.",
            }[what]
        )
        if password is not None:
            print("The password is set: sign in at /console/.")
        elif player.password is None:
            print("To use /console/, run this again with --password.")
        print("API token:", tokens.issue(player.id), sep="\n")


def _ask() -> str:
    if not sys.stdin.isatty():
        raise CommandError("--password needs a terminal: use --password-stdin in a script")
    try:
        password = getpass.getpass("Password: ")
        if password != getpass.getpass("Once more: "):
            raise CommandError("the two passwords differ")
    except EOFError:
        raise CommandError("no password was typed") from None
    return password


def _read() -> str:
    """The first line, less the BOM and the line end that an editor or a shell adds."""
    data = sys.stdin.buffer.read(16 * passwords.LONGEST)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise CommandError("the password on standard input is not UTF-8 text") from None
    return text.partition("\n")[0].removesuffix("\r")

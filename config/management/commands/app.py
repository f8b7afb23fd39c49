"""`turnlog app`."""

from typing import Any

from django.core.management import CommandError, CommandParser

from config import database
from config.management.terminal import TurnlogCommand
from events.applications import keys
from events.storage import direct


class Command(TurnlogCommand):
    help = "Make an app, for a site with its own users, and print a new key on the last line."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the app, created if need be")
        parser.add_argument(
            "--revoke", action="store_true", help="end its older keys, and its players' tokens"
        )

    def handle(self, *, name: str, revoke: bool, **_: Any) -> None:
        if not (revoke or direct.on_postgresql() or database.sqlite_file().exists()):
            print(f"Starting a new database at {database.sqlite_file()}.")
        database.prepare(create=not revoke)
        if revoke and keys.named(name) is None:
            raise CommandError("no app has that name")
        app, made = keys.register(name)
        if made:
            print(f"Created the app {app.name}.")
        elif revoke:
            keys.revoke(app)
            print(f"The older keys of {app.name} no longer work, and its players are signed out.")
        else:
            print(f"The app {app.name} exists already. Its older keys work until --revoke.")
        print("Its key, for its server and never for a browser:", keys.issue(app), sep="\n")

"""`turnlog import`."""

from typing import Any

from django.core.management import CommandError, CommandParser

from config import database
from config.management import addresses, proofs
from config.management.terminal import TurnlogCommand
from events.proof import exports, importing
from events.proof.verdict import unreadable
from events.proof.wording import printable
from games.kit import BadDocument


class Command(TurnlogCommand):
    help = "Verify an export and keep its match here, private and unrated."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="FILE", help="an export; - for stdin")
        proofs.add_keys(parser)
        addresses.add_url(parser)

    def handle(self, *, name: str, keys: list[str], url: str, **_: Any) -> None:
        table = addresses.table_at(url)
        try:
            export = proofs.open_export(name)
        except BadDocument as error:
            raise _not_imported(name, unreadable(str(error)).text, 2) from None
        with proofs.with_progress(export) as events:
            verdict, log = exports.check_export(export, keys, events=events, keep_all=True)
        if verdict.status != "sound":
            raise _not_imported(name, verdict.text, proofs.EXIT_CODES[verdict.status])
        database.prepare()
        try:
            imported = importing.take_in(log)
        except importing.Conflict as conflict:
            raise _not_imported(name, f"Conflict: {conflict}.", 1) from None

        match, count, before = verdict.match, verdict.events, imported.before
        done = {
            "new": f"Imported match {match}, private and unrated.",
            "extended": f"Added {count - before:,} later event(s) to match {match}.",
            "known": f"Match {match} is already here, with {before:,} events. Nothing changed.",
        }
        query = f"?invite={imported.invite}" if imported.invite else ""
        for line in (verdict.text, *verdict.notes, done[imported.outcome]):
            self.stdout.write(line)
        self.stdout.write(f"Read it at /api/v1/matches/{match}{query}")
        self.stdout.write(f"Open it at {table}/matches/{match}{query}")


def _not_imported(name: str, why: str, code: int) -> CommandError:
    return CommandError(printable(f"{name} was not imported. {why}"), returncode=code)

"""`turnlog import`."""

import sys
from collections import Counter
from contextlib import closing, nullcontext
from typing import Any

from django.core.management import CommandError, CommandParser

from config import database
from config.management import addresses, export_files, proofs
from config.management.export_files import Document, ExportFile
from config.management.terminal import TurnlogCommand, progress
from events.proof import exports, importing
from events.proof.importing import Imported
from events.proof.log_check import LogCheck
from events.proof.verdict import Verdict, unreadable
from events.proof.wording import printable
from games.kit import BadDocument

_OUTCOMES = {
    "new": "imported",
    "extended": "extended",
    "known": "already here",
    "refused": "not imported",
}


class _NotImported(CommandError):
    def __init__(self, document: Document, why: str, code: int) -> None:
        super().__init__(printable(f"{document.subject} was not imported. {why}"), returncode=code)


class Command(TurnlogCommand):
    help = "Verify exports and keep their matches here, private and unrated."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="FILE", help="an export, or one to a line; - for stdin")
        proofs.add_keys(parser)
        addresses.add_url(parser)

    def handle(self, *, name: str, keys: list[str], url: str, **_: Any) -> None:
        table = addresses.table_at(url)
        with export_files.opened(name) as file:
            if file.single:
                _import_one(file.single, keys, table)
            else:
                _import_lines(file, keys, table)


def _import_one(document: Document, keys: list[str], table: str) -> None:
    verdict, log = _checked(document, keys)
    database.prepare()
    imported = _take_in(document, log)
    for line in (verdict.text, *verdict.notes, _outcome(verdict, imported)):
        print(line)
    print(f"Read it at /api/v1{_path(verdict, imported)}")
    print(f"Open it at {table}{_path(verdict, imported)}")


def _import_lines(file: ExportFile, keys: list[str], table: str) -> None:
    """Each line is a transaction of its own, so a run that was stopped may be made again."""
    database.prepare()
    counts: Counter[str] = Counter()
    codes, signers = set(), set()
    with closing(progress(file.documents(), "Importing", file.size, file.position)) as documents:
        for document in documents:
            try:
                verdict, log = _checked(document, keys)
                imported = _take_in(document, log)
            except _NotImported as error:
                counts["refused"] += 1
                codes.add(error.returncode)
                print(f"turnlog: {error}", file=sys.stderr)
                continue
            counts[imported.outcome] += 1
            address = f"{table}{_path(verdict, imported)}"
            print(f"Line {document.line}: {_outcome(verdict, imported)} Open it at {address}")
            if verdict.key not in signers:
                signers.add(verdict.key)
                print("".join(f"  {note}\n" for note in verdict.notes), end="")
    print(", ".join(f"{counts[outcome]:,} {words}" for outcome, words in _OUTCOMES.items()) + ".")
    if codes:
        sys.exit(min(codes))


def _checked(document: Document, keys: list[str]) -> tuple[Verdict, LogCheck]:
    try:
        export = document.export()
    except BadDocument as error:
        raise _NotImported(document, unreadable(str(error)).text, 2) from None
    with nullcontext() if document.line else proofs.with_progress(export) as events:
        verdict, log = exports.check_export(export, keys, events=events, keep_all=True)
    if verdict.status != "sound":
        raise _NotImported(document, verdict.text, proofs.EXIT_CODES[verdict.status])
    return verdict, log


def _take_in(document: Document, log: LogCheck) -> Imported:
    try:
        return importing.take_in(log)
    except importing.Conflict as conflict:
        raise _NotImported(document, f"Conflict: {conflict}.", 1) from None


def _outcome(verdict: Verdict, imported: Imported) -> str:
    match, before = verdict.match, imported.before
    return {
        "new": f"Imported match {match}, private and unrated.",
        "extended": f"Added {verdict.events - before:,} later event(s) to match {match}.",
        "known": f"Match {match} is already here, with {before:,} events. Nothing changed.",
    }[imported.outcome]


def _path(verdict: Verdict, imported: Imported) -> str:
    return f"/matches/{verdict.match}" + (f"?invite={imported.invite}" if imported.invite else "")

"""`turnlog verify`."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser

from config.management import cores, findings, inclusion, proofs, signed_seats
from config.management.files import read_document
from config.management.findings import Checks, Finding
from config.management.terminal import TurnlogCommand
from events.proof import exports, receipts
from events.proof.signed_moves import describe
from events.proof.verdict import Status
from events.proof.wording import printable
from games.kit import BadDocument, Json

_WORST_FIRST: tuple[Status, ...] = ("unsound", "unreadable", "rules_unchecked", "sound")
_UNCHECKED = ("malformed", "forged", "other_key")
_MOST_NOTES_REMEMBERED = 1000


class Command(TurnlogCommand):
    help = "Check exports, with no database, or every match on this server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.epilog = "Exit status: 0 sound, 1 unsound, 2 something could not be checked."
        parser.add_argument(
            "files", nargs="*", metavar="FILE", help="an export, or one to a line; - for stdin"
        )
        parser.add_argument("--all", action="store_true", help="every match in the database")
        proofs.add_keys(parser)
        parser.add_argument(
            "--receipt",
            dest="receipt_files",
            action="append",
            default=[],
            metavar="FILE",
            help="receipts that a player kept, bare or in the API's answers; may be repeated",
        )
        signed_seats.add_option(parser)
        cores.add_jobs(parser)
        inclusion.add_arguments(parser)
        parser.add_argument("--json", action="store_true", help="print for a program")

    def handle(self, *, files: list[str], keys: list[str], **given: Any) -> None:
        if bool(files) == given["all"]:
            raise CommandError("give either the files to verify, or --all", returncode=2)
        if keys and given["all"]:
            raise CommandError("--all trusts this server's own keys: drop --key", returncode=2)
        signed = signed_seats.demands(given["signed"])
        if signed and given["all"]:
            raise CommandError("--signed names a seat of an export: drop --all", returncode=2)
        brought = [receipt for name in given["receipt_files"] for receipt in _receipts(name)]
        included = inclusion.asked_for(given["inclusion"], given["log_key"], files)
        counts: Counter[Status] = Counter()
        if files:
            checks = Checks(keys=keys, signed=signed, receipts=brought, included=included)
            found = findings.of_files(files, checks, counts, given["jobs"])
        else:
            found = findings.of_server(brought, counts)
        with closing(found):
            worst = _report(found, counts, as_json=given["json"], every_line=bool(signed))
        if (given["all"] or counts) and not given["json"]:
            print(_summary(counts))
            if given["all"] and worst != "sound" and not counts[worst]:
                print(f"But a receipt or an edition is {worst}: see above.")
        if code := proofs.EXIT_CODES[worst]:
            sys.exit(code)


def _report(
    found: Iterator[Finding], counts: Counter[Status], as_json: bool, every_line: bool
) -> Status:
    """Print each finding as it comes, and return the worst status.

    In words, a sound line of a file is printed only if it has something new to say, or with
    `every_line`.
    """
    seen: set[Status] = set()
    said: set[str] = set()
    for subject, verdict, line in found:
        news = {note for note in verdict.notes if not note.startswith(exports.FORK_NOTE)} - said
        if as_json:
            document = {"subject": subject, **({"line": line} if line else {})}
            document |= msgspec.to_builtins(verdict)
            del document["rolls"]
            print((",\n" if seen else '{"verdicts": [\n') + json.dumps(document), end="")
        elif every_line or not line or verdict.status != "sound" or verdict.receipts or news:
            print(printable(f"{subject}: {verdict.text}"))
            checks = (f"Receipt {n}: {c.text}" for n, c in enumerate(verdict.receipts, 1))
            for text in (*verdict.notes, *map(describe, verdict.signatures), *checks):
                print(f"  {text}")
            if line and len(said) < _MOST_NOTES_REMEMBERED:
                said |= news
        seen.add(verdict.status)
        if unchecked := sum(check.status in _UNCHECKED for check in verdict.receipts):
            seen.add("unreadable")
            if not as_json:
                print(f"  Not checked: {unchecked} of the receipts given.")
    worst: Status = min(seen, key=_WORST_FIRST.index) if seen else "sound"
    if as_json:
        lead = "\n" if seen else '{"verdicts": ['
        matches = f', "matches": {json.dumps(counts)}' if counts else ""
        print(f'{lead}], "status": "{worst}"{matches}}}')
    return worst


def _receipts(name: str) -> list[Json]:
    try:
        found = receipts.found_in(read_document(name, exports.LARGEST, exports.DEEPEST))
        if not found:
            raise BadDocument("it holds no receipt")
    except BadDocument as error:
        raise CommandError(printable(f"{name}: {error}"), returncode=2) from None
    return found


def _summary(counts: Counter[Status]) -> str:
    total = counts.total()
    parts = [f"{counts[s]:,} {s.replace('_', ' ')}" for s in reversed(_WORST_FIRST) if counts[s]]
    return f"Verified {total:,} match{'' if total == 1 else 'es'}: {', '.join(parts) or 'none'}."

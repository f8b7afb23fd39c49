"""`turnlog verify`."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from django.core.management import CommandError, CommandParser
from django.db import Error as DatabaseError

from config import database
from config.management import proofs
from config.management.files import read_document
from config.management.terminal import TurnlogCommand, progress
from events.log import ids
from events.proof import exports, receipts, stored
from events.proof.verdict import ReceiptCheck, Status, Verdict, unreadable
from events.proof.wording import printable, quote
from events.storage import history
from games.kit import BadDocument, Json

_WORST_FIRST: tuple[Status, ...] = ("unsound", "unreadable", "rules_unchecked", "sound")
_UNCHECKED = ("malformed", "forged", "other_key")

Finding = tuple[str, Verdict]
"""What was checked, and how it came out."""


class Command(TurnlogCommand):
    help = "Check exports, with no database, or every match on this server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.epilog = "Exit status: 0 sound, 1 unsound, 2 something could not be checked."
        parser.add_argument("files", nargs="*", metavar="FILE", help="an export; - for stdin")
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
        parser.add_argument("--json", action="store_true", help="print for a program")

    def handle(self, *, files: list[str], keys: list[str], **given: Any) -> None:
        if bool(files) == given["all"]:
            raise CommandError("give either the files to verify, or --all", returncode=2)
        if keys and given["all"]:
            raise CommandError("--all trusts this server's own keys: drop --key", returncode=2)
        brought = [receipt for name in given["receipt_files"] for receipt in _receipts(name)]
        counts: Counter[Status] = Counter()
        findings = _of_files(files, keys, brought) if files else _of_server(brought, counts)
        worst = self._report(findings, counts, as_json=given["json"])
        if given["all"] and not given["json"]:
            self.stdout.write(_summary(counts))
            if worst != "sound" and not counts[worst]:
                self.stdout.write(f"But a receipt or an edition is {worst}: see above.")
        if code := proofs.EXIT_CODES[worst]:
            sys.exit(code)

    def _report(
        self, findings: Iterator[Finding], counts: Counter[Status], as_json: bool
    ) -> Status:
        """Print each finding as it comes, and return the worst status."""
        seen: set[Status] = set()
        for subject, verdict in findings:
            if as_json:
                document = {"subject": subject} | msgspec.to_builtins(verdict)
                del document["rolls"]
                lead = ",\n" if seen else '{"verdicts": [\n'
                self.stdout.write(lead + json.dumps(document), ending="")
            else:
                self.stdout.write(printable(f"{subject}: {verdict.text}"))
                checks = (f"Receipt {n}: {c.text}" for n, c in enumerate(verdict.receipts, 1))
                for line in (*verdict.notes, *checks):
                    self.stdout.write(f"  {line}")
            seen.add(verdict.status)
            if unchecked := sum(check.status in _UNCHECKED for check in verdict.receipts):
                seen.add("unreadable")
                if not as_json:
                    self.stdout.write(f"  Not checked: {unchecked} of the receipts given.")
        worst: Status = min(seen, key=_WORST_FIRST.index) if seen else "sound"
        if as_json:
            lead = "\n" if seen else '{"verdicts": ['
            matches = f', "matches": {json.dumps(counts)}' if counts else ""
            self.stdout.write(f'{lead}], "status": "{worst}"{matches}}}')
        return worst


def _receipts(name: str) -> list[Json]:
    try:
        found = receipts.found_in(read_document(name, exports.LARGEST, exports.DEEPEST))
        if not found:
            raise BadDocument("it holds no receipt")
    except BadDocument as error:
        raise CommandError(printable(f"{name}: {error}"), returncode=2) from None
    return found


def _of_files(names: list[str], keys: list[str], brought: list[Json]) -> Iterator[Finding]:
    """Each file's finding. With several files, a receipt goes to those of its own match."""
    several, all_read = len(names) > 1, True
    unmatched = brought if several else []
    for name in progress(names, "Verifying", len(names)) if several else names:
        try:
            export = proofs.open_export(name)
        except BadDocument as error:
            all_read = False
            yield name, unreadable(str(error))
            continue
        if several:
            own = [r for r in brought if receipts.match_of(r) == export.match_id]
            unmatched = [r for r in unmatched if receipts.match_of(r) != export.match_id]
            verdict = exports.verify_export(export, keys, own)
        else:
            with proofs.with_progress(export) as events:
                verdict = exports.verify_export(export, keys, brought, events)
        del export  # Or two files would be in memory at once.
        yield name, verdict
    for receipt in unmatched:
        yield "receipt", _without_file(receipt, keys, all_read)


def _without_file(document: Json, keys: list[str], all_read: bool) -> Verdict:
    """The verdict on a receipt whose match is in none of the files that could be read."""
    receipt = receipts.read(document)
    if isinstance(receipt, ReceiptCheck):
        return Verdict(status="unreadable", text=receipt.text)
    why = f"it is for the match {quote(receipt.match)}, which no file holds"
    if all_read and (not keys or receipt.key in keys):
        return Verdict(status="unsound", text=f"Unsound: {why}.")
    return unreadable(why)


def _of_server(brought: list[Json], counts: Counter[Status]) -> Iterator[Finding]:
    """The findings on what is not sound, and on each receipt. `counts` gets every match."""
    try:
        database.prepare(create=False)
        for match_id in progress(stored.match_ids(), "Verifying", history.count()):
            verdict = stored.verify_match(match_id)
            counts[verdict.status] += 1
            if verdict.status != "sound":
                yield f"match {match_id}", verdict
        for digest in stored.changed_editions():
            text = "Unsound: its stored text no longer has this digest."
            yield f"edition {digest}", Verdict(status="unsound", text=text)
        for number, receipt in enumerate(brought, 1):
            yield f"receipt {number}", _against_server(receipt)
    except CommandError as error:
        raise CommandError(str(error), returncode=2) from None
    except DatabaseError as error:
        raise CommandError(f"can't use the database: {error}", returncode=2) from None


def _against_server(receipt: Json) -> Verdict:
    match_id = receipts.match_of(receipt)
    if not isinstance(match_id, str) or not re.fullmatch(ids.PATTERN, match_id):
        return unreadable("it names no match")
    check = stored.check_receipt(match_id, receipt)
    if check.status == "contradicted":
        return Verdict(status="unsound", seq=check.seq, text=check.text, match=match_id)
    return Verdict(status="sound" if check.holds else "unreadable", text=check.text, match=match_id)


def _summary(counts: Counter[Status]) -> str:
    total = counts.total()
    parts = [f"{counts[s]:,} {s.replace('_', ' ')}" for s in reversed(_WORST_FIRST) if counts[s]]
    return f"Verified {total:,} match{'' if total == 1 else 'es'}: {', '.join(parts) or 'none'}."

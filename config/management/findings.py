"""What `turnlog verify` finds, in files or in this server's database."""

import re
from collections import Counter
from collections.abc import Generator, Iterable
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

import msgspec
from django.core.management import CommandError
from django.db import Error as DatabaseError

from config import database
from config.management import export_files, proofs
from config.management.export_files import Document
from config.management.terminal import progress
from events.log import ids
from events.proof import exports, inclusion, receipts, stored
from events.proof.exports import Export
from events.proof.signed_moves import Demands
from events.proof.verdict import ReceiptCheck, Status, Verdict, unreadable
from events.proof.wording import quote
from events.storage import history
from events.transparency.checkpoints import LogKey
from events.transparency.proofs import Proof
from games.kit import BadDocument, Json


class Finding(NamedTuple):
    """What was checked, and how it came out."""

    subject: str
    verdict: Verdict
    line: int | None = None
    """Its number, in a file with an export to a line."""


class Checks(msgspec.Struct, frozen=True, kw_only=True):
    """What the command's options ask of each export."""

    keys: list[str]
    receipts: list[Json]
    signed: Demands = {}
    included: tuple[Proof, LogKey] | None = None

    def verdict(self, export: Export, events: Iterable[Json] | None, alone: bool) -> Verdict:
        """An export's verdict. Unless it is given `alone`, it gets only its match's receipts."""
        own = [r for r in self.receipts if alone or receipts.match_of(r) == export.match_id]
        verdict = exports.verify_export(export, self.keys, own, events, signed=self.signed)
        return inclusion.checked(verdict, export, *self.included) if self.included else verdict


def of_files(
    names: list[str], checks: Checks, counts: Counter[Status], jobs: int | None
) -> Generator[Finding]:
    """Each export's finding. If any file has an export to a line, `counts` gets them all."""
    unmatched, all_read, in_bulk = checks.receipts, True, False
    statuses: Counter[Status] = Counter()
    for finding, match_id in _check_files(names, checks, jobs):
        statuses[finding.verdict.status] += 1
        in_bulk = in_bulk or finding.line is not None
        if finding.verdict.status == "unreadable":
            all_read = False
        else:
            unmatched = [r for r in unmatched if receipts.match_of(r) != match_id]
        yield finding
    if in_bulk:
        counts.update(statuses)
    if statuses.total() > 1:
        for receipt in unmatched:
            yield Finding("receipt", _without_file(receipt, checks.keys, all_read))


def _check_files(
    names: list[str], checks: Checks, jobs: int | None
) -> Generator[tuple[Finding, Json]]:
    one_of_many = partial(_check, checks, False)
    if len(names) > 1:
        yield from proofs.of_each_file(names, "Verifying", one_of_many, jobs)
        return
    with export_files.opened(names[0]) as file:
        if file.single:
            yield _check(checks, True, file.single)
        else:
            yield from proofs.of_each_line(file, "Verifying", one_of_many, jobs)


def _check(checks: Checks, alone: bool, document: Document) -> tuple[Finding, Json]:
    """An export's finding, and the id that its match claims to have."""
    try:
        export = document.export()
    except BadDocument as error:
        return Finding(document.subject, unreadable(str(error)), document.line), None
    with proofs.with_progress(export) if alone else nullcontext() as events:
        verdict = checks.verdict(export, events, alone)
    return Finding(document.subject, verdict, document.line), export.match_id


def _without_file(document: Json, keys: list[str], all_read: bool) -> Verdict:
    """The verdict on a receipt whose match is in none of the files that could be read."""
    receipt = receipts.read(document)
    if isinstance(receipt, ReceiptCheck):
        return Verdict(status="unreadable", text=receipt.text)
    why = f"it is for the match {quote(receipt.match)}, which no file holds"
    if all_read and (not keys or receipt.key in keys):
        return Verdict(status="unsound", text=f"Unsound: {why}.")
    return unreadable(why)


def of_server(brought: list[Json], counts: Counter[Status]) -> Generator[Finding]:
    """The findings on what is not sound, and on each receipt. `counts` gets every match."""
    try:
        database.prepare(create=False)
        for match_id in progress(stored.match_ids(), "Verifying", history.count()):
            verdict = stored.verify_match(match_id)
            counts[verdict.status] += 1
            if verdict.status != "sound":
                yield Finding(f"match {match_id}", verdict)
        for digest in stored.changed_editions():
            text = "Unsound: its stored text no longer has this digest."
            yield Finding(f"edition {digest}", Verdict(status="unsound", text=text))
        for number, receipt in enumerate(brought, 1):
            yield Finding(f"receipt {number}", _against_server(receipt))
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

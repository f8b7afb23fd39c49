"""Checking an export, with no database."""

from collections.abc import Collection, Container, Iterable, Sequence

import msgspec

from events.log.receipts import Receipt
from events.match import formats
from events.match.records import LAST_TYPES, MatchCreated
from events.proof import receipts
from events.proof.descent import ancestors_in
from events.proof.lazy_json import LazyArray
from events.proof.log_check import LogCheck
from events.proof.reading import Reader
from events.proof.signed_moves import Demands
from events.proof.terms import LARGEST_EDITION
from events.proof.verdict import Fault, ReceiptCheck, Verdict
from events.proof.wording import quote
from games.kit import BadDocument, Catalog, Json, Message
from games.kit.documents import canonical, check_loggable, composed, digest

_ = Catalog(__file__)

LARGEST = 64 * 1024 * 1024
DEEPEST = 64
"""An edition or an amended sheet may nest as deep as a request, and an export wraps it."""
FORK_NOTE = "It is a fork of match"
"""How the note on a fork's parent begins."""


class Export(msgspec.Struct, frozen=True):
    """A document's parts. Nothing in them has been checked."""

    edition: Json
    events: Sequence[Json]
    receipt: Json
    names: Json
    format: str
    signatures: Json
    ancestry: Json

    @property
    def match_id(self) -> Json:
        data = self.events[0].get("data") if self.events and type(self.events[0]) is dict else None
        return data.get("match") if type(data) is dict else None


def read_export(document: Json) -> Export:
    """The parts of a parsed file. Raises `BadDocument` if it is not an export."""
    if not isinstance(document, dict) or "format" not in document:
        if isinstance(document, dict) and {"status", "code", "detail"} <= document.keys():
            why = _(
                "it is not an export, but a server's error: {detail}",
                detail=quote(document["detail"]),
            )
            raise BadDocument(why)
        why = _('it is not an export, which has "format": "{first}"', first=formats.FIRST)
        raise BadDocument(why)
    if document["format"] not in formats.FORMATS:
        why = _(
            "its format is {found}, and this release reads {known:list}",
            found=quote(document["format"]),
            known=list(formats.FORMATS),
        )
        raise BadDocument(why)
    if not isinstance(document.get("events"), list | LazyArray):
        raise BadDocument(_("it has no list of events"))
    part = document.get
    return Export(
        part("edition"),
        document["events"],
        part("receipt"),
        part("names"),
        document["format"],
        part("signatures", {}),
        part("ancestry"),
    )


def original_edition(export: Export, wanted: str) -> Json:
    """The file's edition, with its accents composed if only that gives the `wanted` digest."""
    check_loggable(export.edition, "edition")
    # Decomposing makes a text at most three times as long (UAX #15).
    if digest(export.edition) == wanted or len(canonical(export.edition)) > 3 * LARGEST_EDITION:
        return export.edition
    edition = composed(export.edition)
    return edition if digest(edition) == wanted else export.edition


def verify_export(
    export: Export,
    keys: Collection[str] = (),
    brought: Sequence[Json] = (),
    events: Iterable[Json] | None = None,
    *,
    signed: Demands | None = None,
) -> Verdict:
    """The verdict on an export, given the trusted `keys` and the receipts that a player `brought`.

    `events` are the export's own, wrapped to show progress. The seats in `signed` must have signed
    all that they did.
    """
    return check_export(export, keys, brought, events, signed=signed)[0]


def check_export(
    export: Export,
    keys: Collection[str] = (),
    brought: Sequence[Json] = (),
    events: Iterable[Json] | None = None,
    *,
    keep_all: bool = False,
    signed: Demands | None = None,
) -> tuple[Verdict, LogCheck]:
    """As `verify_export`, with the check itself. With `keep_all`, its reader keeps each event."""
    own = receipts.read(export.receipt)
    kept = [receipts.read(receipt) for receipt in brought]
    keep: Container[int] = receipts.seqs([own, *kept])
    if keep_all:
        keep = range(len(export.events) + 1)
    reader = Reader(export.events if events is None else events, keep)
    notes: list[str] = []
    log = LogCheck(
        reader,
        lambda created: _edition_text(export, created, notes),
        ancestry_of=lambda _origin: ancestors_in(export.ancestry, keep_all),
    )
    if log.match and (origin := log.match.forked_from):
        notes.append(
            f"{FORK_NOTE} {origin.match} after event {origin.seq}, whose hash is "
            f"{origin.hash}. The {log.match.inherited:,} events that led there were checked too."
        )
    match_id = reader.created.match if reader.created else None

    if not reader.fault and reader.last.type not in LAST_TYPES:
        why = _("it is missing: the log is cut off before the match is over")
        log.faults.append(Fault(reader.last.seq + 1, why))
    if export.receipt is None:
        log.faults.append(Fault(None, _("the file has no receipt, so nobody has signed for it")))
    elif fault := _own_fault(own, keys, match_id, reader):
        log.faults.append(fault)
    if not log.faults and (fault := _format_fault(export.format, reader)):
        log.faults.append(fault)
    log.check_signatures(export.signatures, signed)
    key = own.key if isinstance(own, Receipt) else None
    checks = [receipts.check(r, keys or ([key] if key else []), match_id, reader) for r in kept]
    log.faults += [
        _as_fault(_("a receipt that was brought"), check)
        for check in checks
        if check.status in ("contradicted", "other_match")
    ]
    # Of an unsound log, only the receipt is known to be signed.
    under = "Its receipt is under" if log.faults else "Signed by"
    if key and not keys:
        notes.append(f"{under} the key {key}, which is unchecked: compare it with the server's.")
    elif key in keys:
        notes.append(f"{under} the trusted key {key}.")
    trusted = key in keys if keys else None
    return log.verdict(key=key, key_trusted=trusted, notes=notes, receipts=checks), log


def _edition_text(export: Export, created: MatchCreated, notes: list[str]) -> bytes:
    if export.edition is None:
        raise Fault(1, _("the edition whose digest it holds is missing from the file"))
    try:
        edition = original_edition(export, created.edition)
    except BadDocument as error:
        raise Fault(1, _("the edition was changed: {text}", text=error.text)) from None
    if edition is not export.edition:
        notes.append("Its edition was saved with decomposed accents, and was checked composed.")
    return canonical(edition)


def _format_fault(claimed: str, reader: Reader) -> Fault | None:
    """A log has one format: the first, unless one of its events needs the second."""
    if claimed == formats.FIRST and reader.first_newer:
        why = _("the file's format is turnlog/1, and only turnlog/2 has such an event")
        return Fault(reader.first_newer, why)
    if claimed == formats.SECOND and not reader.first_newer:
        why = _("the file's format is turnlog/2, and a server exports this log as turnlog/1")
        return Fault(None, why)
    return None


def _own_fault(
    own: Receipt | ReceiptCheck, keys: Collection[str], match_id: str | None, reader: Reader
) -> Fault | None:
    """What is wrong with the file's own receipt, if anything."""
    if isinstance(own, ReceiptCheck):
        return _as_fault(_("the file's receipt"), own)
    check = receipts.check(own, [own.key], match_id, reader)
    if not check.holds:
        return _as_fault(_("the file's receipt"), check)
    if own.seq < reader.last.seq:
        return Fault(
            own.seq + 1, _("it was added: the file's receipt stops at event {seq}", seq=own.seq)
        )
    if keys and own.key not in keys:
        return Fault(
            None, _("the file is signed by the key {key}, which is not a trusted one", key=own.key)
        )
    return None


def _as_fault(which: Message, check: ReceiptCheck) -> Fault:
    return Fault(check.seq, _("{which} fails. {text}", which=which, text=check.text))

"""Checking this server's own matches from the raw rows, trusting no projection and no column."""

import contextlib
import hashlib
from collections.abc import Iterator

import msgspec
from django.db.models import Exists, OuterRef

from events.match.records import MatchCreated
from events.match.state import Origin
from events.proof import keyring, raw_rows, receipts
from events.proof.ancestry_text import signatures_of
from events.proof.descent import AncestorLog
from events.proof.log_check import LogCheck
from events.proof.reading import Reader
from events.proof.verdict import Fault, ReceiptCheck, Verdict, unreadable
from events.signatures import stored as signatures
from events.storage import ancestry, direct, history
from events.storage.ancestry import Ancestor
from events.storage.models import ListingRow, MatchRow, StoredEdition, StoredEvent
from games.kit import BadDocument, Catalog, Json
from games.kit.documents import digest, read_json

_ = Catalog(__file__)

_LAST_SEQ = 2**31 - 1


def verify_match(match_id: str, rolls: bool = False, lang: str = "en") -> Verdict:
    """The verdict on a match. That on a live one may quote hidden cards: restrict who sees it."""
    # Read first: a match that moves meanwhile only makes the log longer.
    projected = MatchRow.objects.filter(id=match_id).values_list("seq", flat=True).first()
    if projected is None and not _is_known(match_id):
        return unreadable("there is no such match")
    reader = Reader(_events(match_id))
    log = LogCheck(reader, _edition_of, rolls, _ancestry_of)
    log.check_signatures(signatures.of_match(match_id, reader.last.seq))
    if reader.created and reader.created.match != match_id:
        log.faults.append(
            Fault(1, _("it opens another match, {match}", match=reader.created.match))
        )
    if isinstance(projected, int) and projected > reader.last.seq:
        why = _(
            "it is missing: the log is cut off, and the match had reached event {projected}",
            projected=projected,
        )
        log.faults.append(Fault(reader.last.seq + 1, why))
    return msgspec.structs.replace(log.verdict(lang), match=match_id)


def fingerprint(match_id: str) -> bytes:
    """A digest of all that `verify_match` reads: rows, signatures, the edition and the `seq`."""
    projected = MatchRow.objects.filter(id=match_id).values_list("seq", flat=True).first()
    reader = Reader(_events(match_id))
    reader.read_on(1)
    created = reader.created
    edition = created and _edition_text(created.edition, created.game)
    signed = signatures.of_match(match_id, _LAST_SEQ)
    digested = hashlib.sha256(msgspec.msgpack.encode((projected, edition, signed)))
    try:
        for row in raw_rows.of_match(match_id):
            digested.update(msgspec.msgpack.encode(row))
        for ancestor in _ancestors(created.forked_from) if created and created.forked_from else ():
            digested.update(msgspec.msgpack.encode(signatures_of(ancestor)))
            for row in raw_rows.of_ancestor(ancestor):
                digested.update(msgspec.msgpack.encode(row))
    except Fault as fault:
        digested.update(fault.why.en.encode())
    return digested.digest()


def check_receipt(match_id: str, receipt_json: Json, lang: str = "en") -> ReceiptCheck:
    """Compare a parsed receipt with the stored chain. Its player may be shown the answer."""
    found = receipts.found_in(receipt_json)
    receipt = receipts.read(found[0] if len(found) == 1 else receipt_json, lang)
    if isinstance(receipt, ReceiptCheck):
        return receipt
    reader = Reader(_events(match_id), receipts.seqs([receipt]))
    if receipt.match == match_id:
        reader.read_on(max(receipt.seq, 0))
        if receipt.action and reader.created and reader.created.undo:
            _read_to_next_action(reader)
    return receipts.check(
        receipt, [row.key for row in keyring.public_keys()], match_id, reader, lang
    )


def _read_to_next_action(reader: Reader) -> None:
    """An action is undone before the next one, if at all."""
    with contextlib.suppress(Fault):
        while (link := reader.next()) and link.type != "action":
            pass


def match_ids() -> Iterator[str]:
    """Every match that any table knows of, also one whose first event is gone."""
    yield from history.match_ids()
    found: set[str] = set()
    for rows, column in (
        (ListingRow.objects, "match"),
        (MatchRow.objects, "id"),
        (StoredEvent.objects, "match"),
    ):
        first = StoredEvent.objects.filter(match=OuterRef(column), seq=1)
        found.update(rows.exclude(Exists(first)).values_list(column, flat=True).distinct())
    yield from sorted(found)


def changed_editions() -> Iterator[str]:
    """The digest of each stored edition, played or not, whose text no longer has it."""
    for wanted, game in list(StoredEdition.objects.values_list("digest", "game")):
        try:
            if digest(read_json(_edition_text(wanted, game) or b"")) != wanted:
                yield wanted
        except (BadDocument, UnicodeEncodeError):
            yield wanted


def _is_known(match_id: str) -> bool:
    listed = ListingRow.objects.filter(match=match_id)
    return listed.exists() or StoredEvent.objects.filter(match=match_id).exists()


def _events(match_id: str) -> Iterator[Json]:
    return raw_rows.as_events(raw_rows.of_match(match_id))


def _ancestry_of(origin: Origin) -> Iterator[AncestorLog]:
    for ancestor in _ancestors(origin):
        events = raw_rows.as_events(raw_rows.of_ancestor(ancestor))
        yield AncestorLog(Reader(events), signatures_of(ancestor))


def _ancestors(origin: Origin) -> list[Ancestor]:
    try:
        return ancestry.ancestors(origin)
    except ancestry.MissingAncestor:
        raise Fault(1, _("a log that it descends from is missing or was changed")) from None


def _edition_of(created: MatchCreated) -> bytes:
    text = _edition_text(created.edition, created.game)
    if text is None:
        raise Fault(1, _("the edition whose digest it holds is missing from the database"))
    return text


def _edition_text(wanted: str, game: str) -> bytes | None:
    statement = (
        f"SELECT {raw_rows.as_bytes('document')} FROM log_edition WHERE digest = %s AND game = %s"
    )
    rows = direct.fetch(statement, (wanted, game))
    return bytes(rows[0][0] or b"") if rows else None

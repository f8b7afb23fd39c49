"""Checking this server's own matches from the raw rows, trusting no projection and no column."""

import contextlib
import hashlib
from collections.abc import Iterator

import msgspec
from django.db.models import Exists, OuterRef

from events.match.records import MatchCreated
from events.proof import keyring, receipts
from events.proof.exports import DEEPEST
from events.proof.log_check import LogCheck
from events.proof.reading import Reader
from events.proof.verdict import Fault, ReceiptCheck, Verdict, unreadable
from events.signatures import stored as signatures
from events.storage import direct, history
from events.storage.models import ListingRow, MatchRow, StoredEdition, StoredEvent
from games.kit import BadDocument, Catalog, Json
from games.kit.documents import canonical, digest, read_json

_ = Catalog(__file__)

_BEFORE_ANY_SEQ = -(2**63)
_LAST_SEQ = 2**31 - 1


def verify_match(match_id: str, rolls: bool = False, lang: str = "en") -> Verdict:
    """The verdict on a match. That on a live one may quote hidden cards: restrict who sees it."""
    # Read first: a match that moves meanwhile only makes the log longer.
    projected = MatchRow.objects.filter(id=match_id).values_list("seq", flat=True).first()
    if projected is None and not _is_known(match_id):
        return unreadable("there is no such match")
    reader = Reader(_events(match_id))
    log = LogCheck(reader, _edition_of, rolls)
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
        for row in _rows(match_id):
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
    """Each row as an export would hold it."""
    for seq, body, hash_ in _rows(match_id):
        yield _parse(seq, body) | {"hash": bytes(hash_ or b"").hex()}


def _rows(match_id: str) -> Iterator[tuple[int, bytes | None, bytes | None]]:
    """Each row's `seq`, body and hash. The last page ends where a transaction did."""
    # SQLite lets any column hold anything, and its driver raises on text that is not UTF-8.
    columns = f"seq, {_as_bytes('body')}, hash"
    if not direct.on_postgresql():
        columns = f"CAST(seq AS INTEGER), {_as_bytes('body')}, {_as_bytes('hash')}"
    statement = f"""SELECT {columns} FROM log_event WHERE "match" = %s AND seq > %s
        ORDER BY log_event.seq LIMIT {history.PAGE}"""
    seq = 0
    while True:
        page = direct.fetch(statement, (match_id, seq or _BEFORE_ANY_SEQ))
        for numbered, body, hash_ in page:
            seq += 1
            if numbered != seq:
                raise Fault(
                    seq,
                    _(
                        "its row is missing or moved: the next is numbered {numbered}",
                        numbered=numbered,
                    ),
                )
            yield seq, body, hash_
        if len(page) < history.PAGE:
            return


def _parse(seq: int, body: bytes | None) -> dict[str, Json]:
    try:
        event = msgspec.json.decode(body or b"", type=dict[str, Json])
        if body and body.count(b"[") + body.count(b"{") > DEEPEST:
            read_json(body, DEEPEST)
        if canonical(event) == body and "hash" not in event:
            return event
    except (ValueError, RecursionError):
        pass
    raise Fault(seq, _("its row was changed: it no longer holds an event in canonical form"))


def _edition_of(created: MatchCreated) -> bytes:
    text = _edition_text(created.edition, created.game)
    if text is None:
        raise Fault(1, _("the edition whose digest it holds is missing from the database"))
    return text


def _edition_text(wanted: str, game: str) -> bytes | None:
    statement = f"SELECT {_as_bytes('document')} FROM log_edition WHERE digest = %s AND game = %s"
    rows = direct.fetch(statement, (wanted, game))
    return bytes(rows[0][0] or b"") if rows else None


def _as_bytes(column: str) -> str:
    return f"convert_to({column}, 'UTF8')" if direct.on_postgresql() else f"CAST({column} AS BLOB)"

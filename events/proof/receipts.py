"""Step 2: checking receipts against a log."""

import re
from collections.abc import Collection, Iterable

import msgspec

from events.log.receipts import Receipt, is_signed
from events.proof.reading import HEX_32, Reader, read_time
from events.proof.verdict import ReceiptCheck, ReceiptStatus
from events.proof.wording import difference, printable, quote
from games.kit import BadDocument, Json
from games.kit.documents import check_loggable

_HEX_64 = re.compile(r"[0-9a-f]{128}")


def found_in(document: Json) -> list[Json]:
    """The receipts in what a player kept: one, a list, or whole answers of the API.

    A list's item that has no receipt, and doesn't say so with a null, counts as a malformed one.
    """
    if isinstance(document, list):
        items = [item for item in document if not _has_null_receipt(item)]
        return [receipt for item in items for receipt in found_in(item) or [item]]
    if not isinstance(document, dict):
        return []
    if "signature" in document:
        return [document]
    return found_in(document.get("receipt")) + found_in(document.get("results"))


def match_of(receipt: Json) -> Json:
    """The match that an unchecked receipt names, or None."""
    return receipt.get("match") if isinstance(receipt, dict) else None


def read(document: Json) -> Receipt | ReceiptCheck:
    """The receipt, if it is whole and signed by the key that it names; else what is wrong."""
    try:
        check_loggable(document)
        receipt = msgspec.convert(document, Receipt)
    except (BadDocument, msgspec.ValidationError) as error:
        return _result("malformed", f"This is not a receipt ({str(error)[:200]}).")
    if not (HEX_32.fullmatch(receipt.key) and _HEX_64.fullmatch(receipt.signature)):
        return _result("malformed", "A receipt's key and signature are 64 and 128 hex digits.")
    if is_signed(document):
        return receipt
    if receipt.issued_at is not None and read_time(receipt.issued_at) is None:
        why = f"its time {quote(receipt.issued_at)} is not spelt as the server spells it"
        return _result("forged", f"The receipt's signature is wrong: {why}.")
    return _result("forged", "The receipt's signature is wrong: it was altered, or never issued.")


def seqs(receipts: Iterable[Receipt | ReceiptCheck]) -> set[int]:
    """The events that a reader must keep for `check`."""
    signed = [receipt for receipt in receipts if isinstance(receipt, Receipt)]
    return {r.seq for r in signed} | {r.action.seq for r in signed if r.action}


def check(
    receipt: Receipt | ReceiptCheck, keys: Collection[str], match_id: str | None, reader: Reader
) -> ReceiptCheck:
    """Compare a receipt with a log that was read up to its event. No text shows hidden data."""
    if isinstance(receipt, ReceiptCheck):
        return receipt
    result = _compare(receipt, match_id, reader)
    if receipt.key in keys:
        return result
    agrees = "agrees with the log" if result.holds else "disagrees with the log"
    text = f"The receipt is under another key, {receipt.key}, and counts for nothing (it {agrees})."
    return _result("other_key", text, receipt.seq)


def _has_null_receipt(item: Json) -> bool:
    return isinstance(item, dict) and item.get("receipt", True) is None


def _compare(receipt: Receipt, match_id: str | None, reader: Reader) -> ReceiptCheck:
    seq, click = receipt.seq, receipt.action
    if receipt.match != match_id:
        return _result("other_match", f"The receipt is for another match, {quote(receipt.match)}.")
    if seq < 1 or (click and not 1 <= click.seq <= seq):
        return _result("malformed", "The receipt names an event that no log can have.")
    if click and (link := reader.kept.get(click.seq)):
        due = {"seat": click.seat, "by": "player", "action": click.action}
        recorded = {field: link.data.get(field) for field in due}
        if link.type != "action" or difference(recorded, due):
            text = (
                f"The server signed that seat {click.seat} played {quote(click.action)} "
                f"at event {click.seq}, and the log has something else there."
            )
            return _result("contradicted", text, click.seq)
    if seq not in reader.kept:
        stop = reader.last.seq
        state = f"is damaged at event {stop + 1}" if reader.fault else f"is cut off after {stop}"
        text = f"The server signed for event {seq}, and the log {state}."
        return _result("contradicted", text, stop + 1)
    if reader.kept[seq].hash.hex() != receipt.hash:
        text = (
            f"The server signed another hash for event {seq}: "
            "the log was rewritten at that event or before it."
        )
        return _result("contradicted", text, seq)
    played = f", where seat {click.seat}'s own action is event {click.seq}" if click else ""
    return _result("holds", f"The receipt matches the log up to event {seq}{played}.", seq)


def _result(status: ReceiptStatus, text: str, seq: int | None = None) -> ReceiptCheck:
    return ReceiptCheck(status == "holds", status, printable(text), seq)

"""Step 2: checking receipts against a log."""

from collections.abc import Collection, Iterable

import msgspec

from events.log.receipts import Receipt, is_signed
from events.log.signatures import HEX_32, HEX_64
from events.proof.reading import Reader, read_time
from events.proof.verdict import ReceiptCheck, ReceiptStatus
from events.proof.wording import difference, printable, quote, seat_number
from games.kit import BadDocument, Catalog, Json, Message, Voice
from games.kit.documents import check_loggable

_ = Catalog(__file__)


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


def read(document: Json, lang: str = "en") -> Receipt | ReceiptCheck:
    """The receipt, if it is whole and signed by the key that it names; else what is wrong."""
    try:
        check_loggable(document)
        receipt = msgspec.convert(document, Receipt)
    except (BadDocument, msgspec.ValidationError) as error:
        cause = str(error)[:200]
        return _result(lang, "malformed", _("This is not a receipt ({cause}).", cause=cause))
    if not (HEX_32.fullmatch(receipt.key) and HEX_64.fullmatch(receipt.signature)):
        return _result(
            lang, "malformed", _("A receipt's key and signature are 64 and 128 hex digits.")
        )
    if is_signed(document):
        return receipt
    if receipt.issued_at is not None and read_time(receipt.issued_at) is None:
        text = _(
            "The receipt's signature is wrong: its time {issued_at} is not spelt as the "
            "server spells it.",
            issued_at=quote(receipt.issued_at),
        )
        return _result(lang, "forged", text)
    return _result(
        lang, "forged", _("The receipt's signature is wrong: it was altered, or never issued.")
    )


def seqs(receipts: Iterable[Receipt | ReceiptCheck]) -> set[int]:
    """The events that a reader must keep for `check`."""
    signed = [receipt for receipt in receipts if isinstance(receipt, Receipt)]
    return {r.seq for r in signed} | {r.action.seq for r in signed if r.action}


def check(
    receipt: Receipt | ReceiptCheck,
    keys: Collection[str],
    match_id: str | None,
    reader: Reader,
    lang: str = "en",
) -> ReceiptCheck:
    """Compare a receipt with a log that was read up to its event. No text shows hidden data."""
    if isinstance(receipt, ReceiptCheck):
        return receipt
    result = _compare(receipt, match_id, reader, lang)
    if receipt.key in keys:
        return result
    agrees = _("agrees with the log") if result.holds else _("disagrees with the log")
    text = _(
        "The receipt is under another key, {key}, and counts for nothing (it {agrees}).",
        key=receipt.key,
        agrees=agrees,
    )
    return _result(lang, "other_key", text, receipt.seq)


def _has_null_receipt(item: Json) -> bool:
    return isinstance(item, dict) and item.get("receipt", True) is None


def _compare(receipt: Receipt, match_id: str | None, reader: Reader, lang: str) -> ReceiptCheck:
    seq, click = receipt.seq, receipt.action
    if receipt.match != match_id:
        return _result(
            lang,
            "other_match",
            _("The receipt is for another match, {match}.", match=quote(receipt.match)),
        )
    if seq < 1 or (click and not 1 <= click.seq <= seq):
        return _result(lang, "malformed", _("The receipt names an event that no log can have."))
    if click and (link := reader.kept.get(click.seq)):
        due = {"seat": click.seat, "by": "player", "action": click.action}
        recorded = {field: link.data.get(field) for field in due}
        if link.type != "action" or difference(recorded, due):
            text = _(
                "The server signed that seat {seat} played {action} at event {seq}, "
                "and the log has something else there.",
                seat=seat_number(click.seat),
                action=quote(click.action),
                seq=click.seq,
            )
            return _result(lang, "contradicted", text, click.seq)
    if seq not in reader.kept:
        stop = reader.last.seq
        state = (
            _("is damaged at event {stop}", stop=stop + 1)
            if reader.fault
            else _("is cut off after {stop}", stop=stop)
        )
        text = _("The server signed for event {seq}, and the log {state}.", seq=seq, state=state)
        return _result(lang, "contradicted", text, stop + 1)
    if reader.kept[seq].hash.hex() != receipt.hash:
        text = _(
            "The server signed another hash for event {seq}: the log was rewritten "
            "at that event or before it.",
            seq=seq,
        )
        return _result(lang, "contradicted", text, seq)
    if click and click.seq in reader.undone:
        text = _(
            "The receipt matches the log up to event {seq}, where the action of seat "
            "{seat} is event {action}. The seat took it back at event {undone}.",
            seq=seq,
            seat=seat_number(click.seat),
            action=click.seq,
            undone=reader.undone[click.seq],
        )
    elif click:
        text = _(
            "The receipt matches the log up to event {seq}, where the action of seat "
            "{seat} is event {seq2}.",
            seq=seq,
            seat=seat_number(click.seat),
            seq2=click.seq,
        )
    else:
        text = _("The receipt matches the log up to event {seq}.", seq=seq)
    return _result(lang, "holds", text, seq)


def _result(
    lang: str, status: ReceiptStatus, text: Message, seq: int | None = None
) -> ReceiptCheck:
    return ReceiptCheck(status == "holds", status, printable(Voice(lang).say(text)), seq)

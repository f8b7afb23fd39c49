"""Signing the receipt for what has just been committed."""

from events.engine.results import Committed
from events.log.receipts import Click, Receipt
from events.match.records import ActionTaken
from events.proof import keyring


def receipt(committed: Committed) -> Receipt:
    """For a request's last event, or the match's if it added none; with its action, if any."""
    match, sign = committed.match, keyring.signer().receipt
    if not committed.entries:
        return sign(match.id, match.seq, match.hash)
    last = committed.entries[-1]
    for entry in committed.entries:
        if isinstance(entry.data, ActionTaken):
            click = Click(entry.seq, entry.data.seat, entry.data.action)
            return sign(match.id, last.seq, last.hash, action=click)
    return sign(match.id, last.seq, last.hash)

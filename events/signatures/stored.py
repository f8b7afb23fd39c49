"""Writing and reading signatures. One would give a hidden move away: show none before the end."""

from collections.abc import Mapping

from events.signatures.models import Signature
from events.storage import direct
from events.storage.changes import Change
from events.storage.projections import Projection

_BETWEEN = 'FROM log_signature WHERE "match" = %s AND seq > %s AND seq <= %s'


def _rows(match_id: str, signatures: Mapping[int, str]) -> list[Signature]:
    return [Signature(match=match_id, seq=seq, signature=text) for seq, text in signatures.items()]


def _new_rows(change: Change) -> list[Signature] | None:
    return _rows(change.match.id, change.signatures) if change.signatures else None


PROJECTION = Projection(Signature, _new_rows)


def of_match(match_id: str, until: int, after: int = 0) -> dict[str, str]:
    """The signatures of these events, as an export's `signatures` has them."""
    rows = direct.fetch(f"SELECT seq, signature {_BETWEEN} ORDER BY seq", (match_id, after, until))
    return {str(seq): signature for seq, signature in rows}


def measure(match_id: str, until: int) -> tuple[int, int]:
    """How many `of_match` gives, and the length of their `seq`s and texts together."""
    length = "length(CAST(seq AS text)) + length(signature)"
    statement = f"SELECT count(*), coalesce(sum({length}), 0) {_BETWEEN}"
    [(count, characters)] = direct.fetch(statement, (match_id, 0, until))
    return count, int(characters)


def add_missing(match_id: str, signatures: Mapping[int, str]) -> None:
    """Keep these checked signatures of events that are already in the log."""
    Signature.objects.bulk_create(_rows(match_id, signatures), ignore_conflicts=True)

"""All the SQL of an action: one read, and one write that is guarded by the match's `seq`."""

from typing import Any

import msgspec

from events.match.batch import Batch
from events.storage import direct

_READ = """
    SELECT m.snapshot, l.invite, l.creator, l.rematch, l.imported,
           i.request, i.first_seq, i.last_seq
    FROM listing l
    LEFT JOIN projected_match m ON m.id = l."match"
    LEFT JOIN idempotency_record i ON i."key" = %s
    WHERE l."match" = %s
"""
_EVENTS = """
    SELECT body, hash FROM log_event WHERE "match" = %s AND seq > %s AND seq <= %s ORDER BY seq
"""
_ADVANCE = """
    UPDATE projected_match
    SET seq = %s, snapshot = %s, status = %s, waiting = %s, due_at = %s, unattended = %s
    WHERE id = %s AND seq = %s RETURNING id
"""
_APPEND = 'INSERT INTO log_event ("match", seq, body, hash)'
_REMEMBER = 'INSERT INTO idempotency_record ("key", request, "match", first_seq, last_seq, at)'

# The events come as two strings, which cost the driver far less than arrays do. Canonical JSON
# has no raw newline.
_WRITE_AT_ONCE = f"""
    WITH advanced AS ({_ADVANCE}),
    appended AS (
        {_APPEND} SELECT id, %s::int + n, body, substr(%s::bytea, n::int * 32 - 31, 32)
        FROM advanced, unnest(string_to_array(%s::text, E'\\n')) WITH ORDINALITY AS e (body, n)
    ),
    remembered AS (
        {_REMEMBER} SELECT k, %s::bytea, id, %s::int, %s::int, %s::bigint
        FROM advanced, (SELECT %s::bytea AS k) given WHERE k IS NOT NULL
    )
    SELECT 1 FROM advanced
"""


class Once(msgspec.Struct, frozen=True):
    """A request that must take effect once: digests of its idempotency key and of itself."""

    key: bytes
    request: bytes


def read(match_id: str, once: Once | None) -> tuple[Any, ...] | None:
    """The snapshot, the listing and the idempotency record, as they stood at one moment."""
    rows = direct.fetch(_READ, (once.key if once else b"", match_id))
    return rows[0] if rows else None


def read_events(match_id: str, after: int, until: int) -> list[tuple[str, bytes]]:
    return direct.fetch(_EVENTS, (match_id, after, until))


def write(batch: Batch, columns: tuple[Any, ...], once: Once | None) -> bool:
    """Commit a batch and its snapshot. False, with nothing written, if the match has moved on."""
    match = batch.match
    advance = (*columns, match.id, batch.after)
    if direct.on_postgresql():
        hashes = b"".join([entry.hash for entry in batch.entries])
        events = (batch.after, hashes, b"\n".join(batch.bodies).decode())
        request, key = (once.request, once.key) if once else (None, None)
        record = (request, batch.after + 1, match.seq, batch.now, key)
        return bool(direct.fetch(_WRITE_AT_ONCE, advance + events + record))
    with direct.writing():
        if not direct.fetch(_ADVANCE, advance):
            return False
        for entry, body in zip(batch.entries, batch.bodies, strict=True):
            row = (match.id, entry.seq, body.decode(), entry.hash)
            direct.fetch(f"{_APPEND} VALUES (%s, %s, %s, %s)", row)
        if once:
            values = (once.key, once.request, match.id, batch.after + 1, match.seq, batch.now)
            direct.fetch(f"{_REMEMBER} VALUES (%s, %s, %s, %s, %s, %s)", values)
    return True

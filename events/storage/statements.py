"""All the SQL of an action: one read, and one write that is guarded by the match's `seq`."""

from collections.abc import Sequence
from typing import Any

import msgspec

from events.match.access import Listing
from events.match.batch import Batch
from events.storage import direct, projections

_LISTED = "l.invite, l.creator, l.rematch, l.imported"
_SNAPSHOT = '(SELECT snapshot FROM projected_match WHERE id = l."match")'
_READ = f"""
    SELECT {_SNAPSHOT}, {_LISTED}, i.request, i.first_seq, i.last_seq
    FROM listing l LEFT JOIN idempotency_record i ON i."key" = %s WHERE l."match" = %s
"""
_READ_MANY = (
    f'SELECT l."match", {_SNAPSHOT}, {_LISTED} FROM listing l WHERE l."match" {direct.AMONG}'
)

_PROJECT = f"INSERT INTO projected_match AS m ({', '.join(projections.COLUMNS)})"
_IF_UNMOVED = """
    ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, snapshot = excluded.snapshot,
        status = excluded.status, waiting = excluded.waiting, due_at = excluded.due_at,
        unattended = excluded.unattended
    WHERE m.seq =
"""
_UNUSED = '(SELECT 1 FROM idempotency_record WHERE "key" = {}) IS NULL'
_APPEND = 'INSERT INTO log_event ("match", seq, body, hash)'
_REMEMBER = 'INSERT INTO idempotency_record ("key", request, "match", first_seq, last_seq, at)'

# One JSON parameter costs the driver far less than arrays do; bytes are base64 in it. Canonical
# JSON has no raw newline. Rows are taken in the order of their ids, so writers never deadlock.
_WRITE_AT_ONCE = f"""
    WITH given AS MATERIALIZED (
        SELECT * FROM json_to_recordset(%s::json) AS g (
            id text, seq int, snapshot text, game text, status text, public bool,
            created_at bigint, waiting int, due_at bigint, unattended bool,
            after int, at bigint, bodies text, hashes text, once text, request text)
    ),
    advanced AS (
        {_PROJECT} SELECT id, seq, decode(snapshot, 'base64'), game, status, public,
            created_at, waiting, due_at, unattended FROM given
        {_IF_UNMOVED} (
            SELECT after FROM given
            WHERE given.id = m.id AND {_UNUSED.format("decode(given.once, 'base64')")})
        RETURNING id
    ),
    won AS MATERIALIZED (SELECT * FROM given WHERE id = ANY (ARRAY (SELECT id FROM advanced))),
    appended AS (
        {_APPEND} SELECT id, after + n, body, substr(decode(hashes, 'base64'), n::int * 32 - 31, 32)
        FROM won, string_to_table(bodies, E'\\n') WITH ORDINALITY AS e (body, n)
    ),
    remembered AS (
        {_REMEMBER} SELECT decode(once, 'base64'), decode(request, 'base64'), id, after + 1, seq, at
        FROM won WHERE once IS NOT NULL
    )
    SELECT id FROM won
"""
_PROJECT_ONE = f"""
    {_PROJECT} VALUES ({"%s, " * 9}%s) {_IF_UNMOVED} %s AND {_UNUSED.format("%s")} RETURNING id
"""


class IdempotencyKey(msgspec.Struct, frozen=True):
    """A request that must take effect once: digests of its idempotency key and of itself."""

    key: bytes
    request: bytes


class Commit(msgspec.Struct, frozen=True):
    """All that one command writes."""

    batch: Batch
    columns: tuple[Any, ...]
    once: IdempotencyKey | None

    @classmethod
    def of(cls, batch: Batch, listing: Listing, once: IdempotencyKey | None) -> "Commit":
        """A state that can't be stored raises here, before any other match's write is at stake."""
        return cls(batch, projections.columns(batch.match, listing.invite is None), once)


def read(match_id: str, once: IdempotencyKey | None) -> tuple[Any, ...] | None:
    """The snapshot, the listing and the idempotency record, as they stood at one moment."""
    rows = direct.fetch(_READ, (once.key if once else b"", match_id))
    return rows[0] if rows else None


def read_many(match_ids: Sequence[str]) -> dict[str, tuple[Any, ...]]:
    """The snapshot and the listing of each."""
    return {row[0]: row[1:] for row in direct.fetch(_READ_MANY, (direct.among(match_ids),))}


def add_listing(*values: Any) -> None:
    direct.insert('INSERT INTO listing ("match", invite, creator, rematch, imported)', [values])


def write(commits: Sequence[Commit]) -> set[str]:
    """In one transaction. Gives the matches written: none that moved on, or with a used key."""
    if direct.on_postgresql():
        given = sorted(map(_as_record, commits), key=lambda record: record["id"])
        rows = direct.fetch(_WRITE_AT_ONCE, (msgspec.json.encode(given).decode(),))
        return {match_id for (match_id,) in rows}
    with direct.writing():
        return {commit.batch.match.id for commit in commits if _write_row_by_row(commit)}


def _as_record(commit: Commit) -> dict[str, Any]:
    batch, once = commit.batch, commit.once
    return dict(
        zip(projections.COLUMNS, commit.columns, strict=True),
        after=batch.after,
        at=batch.now,
        bodies=b"\n".join(batch.bodies).decode(),
        hashes=b"".join([entry.hash for entry in batch.entries]),
        once=once and once.key,
        request=once and once.request,
    )


def _write_row_by_row(commit: Commit) -> bool:
    batch, once, match = commit.batch, commit.once, commit.batch.match
    if not direct.fetch(_PROJECT_ONE, (*commit.columns, batch.after, once and once.key)):
        return False
    events = zip(batch.entries, batch.bodies, strict=True)
    direct.insert(_APPEND, [(match.id, e.seq, body.decode(), e.hash) for e, body in events])
    if once:
        record = (once.key, once.request, match.id, batch.after + 1, match.seq, batch.now)
        direct.insert(_REMEMBER, [record])
    return True

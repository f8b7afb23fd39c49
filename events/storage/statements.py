"""All the SQL of an action: one read, and one write that is guarded by the match's `seq`."""

from collections.abc import Sequence
from typing import Any

import msgspec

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
_EVENTS = """
    SELECT body, hash FROM log_event WHERE "match" = %s AND seq > %s AND seq <= %s ORDER BY seq
"""
_EVENTS_OF_MANY = """
    SELECT r.id, e.body, e.hash
    FROM json_to_recordset(%s::json) AS r (id text, after int, until int), LATERAL (
        SELECT seq, body, hash FROM log_event
        WHERE "match" = r.id AND seq > r.after AND seq <= r.until ORDER BY seq) e
    ORDER BY e.seq
"""
_NUMBERED = _EVENTS.replace("SELECT", "SELECT seq,")
_PAGE = f"""
    SELECT string_agg(body, ',' ORDER BY seq), min(body) FILTER (WHERE seq = 1),
        string_agg(hash, '') FILTER (WHERE seq = %s) FROM ({_NUMBERED}) e
"""

_PROJECT = f"INSERT INTO projected_match AS m ({', '.join(projections.COLUMNS)})"
_IF_UNMOVED = """
    ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, snapshot = excluded.snapshot,
        status = excluded.status, waiting = excluded.waiting, due_at = excluded.due_at,
        unattended = excluded.unattended
    WHERE m.seq =
"""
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
        {_IF_UNMOVED} (SELECT after FROM given WHERE given.id = m.id) RETURNING id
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
_PROJECT_ONE = f"{_PROJECT} VALUES ({'%s, ' * 9}%s) {_IF_UNMOVED} %s RETURNING id"


class Once(msgspec.Struct, frozen=True):
    """A request that must take effect once: digests of its idempotency key and of itself."""

    key: bytes
    request: bytes


class Commit(msgspec.Struct, frozen=True):
    """All that one command writes."""

    batch: Batch
    public: bool
    once: Once | None = None


class Page(msgspec.Struct, frozen=True):
    """A run of events to replay."""

    bodies: str
    """With commas between, and with the event that follows them, if there is one."""
    first: str
    """Of the first page: event 1."""
    last_hash: bytes


def read(match_id: str, once: Once | None) -> tuple[Any, ...] | None:
    """The snapshot, the listing and the idempotency record, as they stood at one moment."""
    rows = direct.fetch(_READ, (once.key if once else b"", match_id))
    return rows[0] if rows else None


def read_many(match_ids: Sequence[str]) -> dict[str, tuple[Any, ...]]:
    """The snapshot and the listing of each."""
    return {row[0]: row[1:] for row in direct.fetch(_READ_MANY, (direct.among(match_ids),))}


def read_events(match_id: str, after: int, until: int) -> list[tuple[str, bytes]]:
    return direct.fetch(_EVENTS, (match_id, after, until))


def read_events_of_many(ranges: dict[str, tuple[int, int]]) -> dict[str, list[tuple[str, bytes]]]:
    """By match, `read_events` for its `after` and `until`."""
    if not (ranges and direct.on_postgresql()):
        return {match_id: read_events(match_id, *ends) for match_id, ends in ranges.items()}
    found: dict[str, list[tuple[str, bytes]]] = {match_id: [] for match_id in ranges}
    given = [{"id": id_, "after": after, "until": until} for id_, (after, until) in ranges.items()]
    for id_, body, hash_ in direct.fetch(_EVENTS_OF_MANY, (msgspec.json.encode(given).decode(),)):
        found[id_].append((body, hash_))
    return found


def read_page(match_id: str, after: int, until: int) -> Page:
    """In one row on PostgreSQL, where a row for each event would cost more than folding it."""
    if direct.on_postgresql():
        [(bodies, first, last_hash)] = direct.fetch(_PAGE, (until, match_id, after, until + 1))
        if last_hash is not None:
            return Page(bodies, first, last_hash)
    else:
        rows = direct.fetch(_NUMBERED, (match_id, after, until + 1))
        for seq, _, last_hash in rows[-2:]:
            if seq == until:
                return Page(",".join([row[1] for row in rows]), rows[0][1], last_hash)
    raise ValueError(f"the log of match {match_id} has no event {until}")


def add_listing(*values: Any) -> None:
    direct.insert('INSERT INTO listing ("match", invite, creator, rematch, imported)', [values])


def write(commits: Sequence[Commit]) -> set[str]:
    """In one transaction. Gives the matches that were written: all but those that had moved on."""
    if direct.on_postgresql():
        given = sorted(map(_as_record, commits), key=lambda record: record["id"])
        rows = direct.fetch(_WRITE_AT_ONCE, (msgspec.json.encode(given).decode(),))
        return {match_id for (match_id,) in rows}
    with direct.writing():
        return {commit.batch.match.id for commit in commits if _write_row_by_row(commit)}


def _as_record(commit: Commit) -> dict[str, Any]:
    batch, once = commit.batch, commit.once
    columns = projections.columns(batch.match, commit.public)
    return dict(
        zip(projections.COLUMNS, columns, strict=True),
        after=batch.after,
        at=batch.now,
        bodies=b"\n".join(batch.bodies).decode(),
        hashes=b"".join([entry.hash for entry in batch.entries]),
        once=once and once.key,
        request=once and once.request,
    )


def _write_row_by_row(commit: Commit) -> bool:
    batch, once, match = commit.batch, commit.once, commit.batch.match
    if not direct.fetch(_PROJECT_ONE, (*projections.columns(match, commit.public), batch.after)):
        return False
    events = zip(batch.entries, batch.bodies, strict=True)
    direct.insert(_APPEND, [(match.id, e.seq, body.decode(), e.hash) for e, body in events])
    if once:
        record = (once.key, once.request, match.id, batch.after + 1, match.seq, batch.now)
        direct.insert(_REMEMBER, [record])
    return True

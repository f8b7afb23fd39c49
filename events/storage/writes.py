"""The SQL that commits changes: one statement on PostgreSQL, one transaction on SQLite."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

import msgspec
from django.db.models import Field, Model

from events.storage import direct, projections
from events.storage.changes import Change, IdempotencyKey
from events.storage.projections import Projected, Projection

Status = Literal["written", "lost", "diverged"]
"""`lost`: the match has moved or is locked, or the key is used. `diverged`: the match's row is
where the change began, but the log is not."""

_PROJECT = """INSERT INTO projected_match (
    id, seq, packed, game, status, public, created_at, waiting, due_at, unattended)"""
_OR_UPDATE = """
    ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, packed = excluded.packed,
        status = excluded.status, waiting = excluded.waiting, due_at = excluded.due_at,
        unattended = excluded.unattended
"""
_APPEND = 'INSERT INTO log_event ("match", seq, body, hash)'
_REMEMBER = 'INSERT INTO idempotency_record ("key", request, "match", first_seq, last_seq, at)'
_STATUS = """
    CASE WHEN g.after <> coalesce((SELECT seq FROM projected_match WHERE id = g.id {lock}), 0)
            OR (SELECT 1 FROM idempotency_record WHERE "key" = {key}) IS NOT NULL THEN 'lost'
        ELSE coalesce((
            SELECT CASE WHEN seq <> g.after THEN 'diverged' WHEN hash <> {previous} THEN 'lost' END
            FROM log_event WHERE "match" = g.id ORDER BY seq DESC LIMIT 1
        ), 'written') END
"""
_STATUS_OF_ONE = f"""
    SELECT {_STATUS.format(lock="", key="g.once", previous="g.previous")}
    FROM (SELECT %s AS id, %s AS after, %s AS once, %s AS previous) g
"""
_STATUS_OF_EACH = _STATUS.format(
    lock="FOR UPDATE SKIP LOCKED",
    key="decode(g.once, 'base64')",
    previous="decode(g.previous, 'base64')",
)
# One JSON parameter costs the driver far less than arrays do; bytes are base64 in it. Canonical
# JSON has no raw newline.
_WRITE_AT_ONCE = f"""
    WITH given AS MATERIALIZED (
        SELECT g.*, {_STATUS_OF_EACH} AS result FROM json_to_recordset(%s::json) AS g (
            id text, seq int, snapshot text, game text, status text, public bool,
            created_at bigint, waiting int, due_at bigint, unattended bool, after int,
            previous text, at bigint, bodies text, hashes text, once text, request text)
    ),
    won AS NOT MATERIALIZED (SELECT * FROM given WHERE result = 'written'),
    advanced AS (
        {_PROJECT} SELECT id, seq, decode(snapshot, 'base64'), game, status, public,
            created_at, waiting, due_at, unattended FROM won {_OR_UPDATE}
    ),
    appended AS (
        {_APPEND} SELECT id, after + n, body, decode(hash, 'hex') FROM won, ROWS FROM (
            string_to_table(bodies, E'\\n'), string_to_table(hashes, ' ')
        ) WITH ORDINALITY AS e (body, hash, n)
    ),
    remembered AS (
        {_REMEMBER} SELECT decode(once, 'base64'), decode(request, 'base64'), id, after + 1, seq, at
        FROM won WHERE once IS NOT NULL
    )
"""
# A record that no key can match, and that the next tidying removes.
_WAIT_FOR_STANDBYS = f"""
    {_REMEMBER} SELECT %s, '', '', 0, 0, 0 WHERE current_setting('synchronous_standby_names') <> ''
"""


class Write(msgspec.Struct, frozen=True):
    """A change with all its rows."""

    change: Change
    previous: bytes | None
    """The hash that the log must end on, if the match was not read just now."""
    key: IdempotencyKey | None
    columns: tuple[Any, ...]
    projected: Projected

    @classmethod
    def of(cls, change: Change, previous: bytes | None, key: IdempotencyKey | None) -> "Write":
        """A state that can't be stored raises here, before any other match's write is at stake."""
        columns = projections.columns(change.match, change.listing.invite is None)
        return cls(change, previous, key, columns, projections.project(change))

    @property
    def snapshot(self) -> bytes:
        packed: bytes = self.columns[projections.COLUMNS.index("snapshot")]
        return packed


def write(writes: Sequence[Write]) -> dict[str, Status]:
    """Commit these together, one for each match, and say by match what came of each."""
    if direct.on_postgresql():
        return _write_at_once(writes)
    with direct.writing():
        return {each.change.match.id: _write_row_by_row(each) for each in writes}


def wait_for_standbys() -> None:
    """Return once all that can be read is on the synchronous standbys, if there are any.

    A commit whose wait for them was cut short can be read all the same. Only a later write waits
    for it again.
    """
    if direct.on_postgresql():
        direct.fetch(_WAIT_FOR_STANDBYS, (secrets.token_bytes(20),))


def _write_at_once(writes: Sequence[Write]) -> dict[str, Status]:
    tables: dict[Projection, dict[str, list[dict[str, Any]]]] = defaultdict(dict)
    for each in writes:
        for projection, rows in each.projected.items():
            tables[projection][each.change.match.id] = [
                {field.name: getattr(row, field.name) for field in _fields(projection)}
                for row in rows
            ]
    concerned = tuple(filter(tables.__contains__, projections.REGISTERED))
    given = [[_as_record(each) for each in writes], *map(tables.__getitem__, concerned)]
    params = [msgspec.json.encode(part).decode() for part in given]
    return dict(direct.fetch(_statement(concerned), params))


def _as_record(write: Write) -> dict[str, Any]:
    change, key = write.change, write.key
    return dict(
        zip(projections.COLUMNS, write.columns, strict=True),
        after=change.after,
        previous=write.previous,
        at=change.match.at,
        bodies=b"\n".join(change.bodies).decode(),
        hashes=" ".join([entry.hash.hex() for entry in change.entries]),
        once=key and key.key,
        request=key and key.request,
    )


@cache
def _fields(projection: Projection) -> list["Field[Any, Any]"]:
    meta = projection.model._meta
    return [field for field in meta.concrete_fields if field is not meta.auto_field]


@cache
def _statement(concerned: tuple[Projection, ...]) -> str:
    parts = [_WRITE_AT_ONCE, *(part for each in concerned for part in _projecting(each))]
    return f"{', '.join(parts)} SELECT id, result FROM given"


def _projecting(projection: Projection) -> list[str]:
    """A projection's part of the statement. Its parameter has a list of rows for each match."""
    meta = projection.model._meta
    table = meta.db_table
    columns = ", ".join(f'"{field.name}"' for field in _fields(projection))
    key = ", ".join(f'"{field.name}"' for field in meta.pk_fields)
    updates = ", ".join(f'"{name}" = excluded."{name}"' for name in projection.updates)
    rows = f"json_populate_recordset(NULL::{table}, g.value)"
    parts = [
        f"""{table}_given AS MATERIALIZED (
            SELECT * FROM json_each(%s::json) WHERE key = ANY (ARRAY (SELECT id FROM won)))""",
        f"""{table}_saved AS (
            INSERT INTO {table} ({columns})
            SELECT r.* FROM {table}_given g, LATERAL (SELECT {columns} FROM {rows}) r
            {updates and f"ON CONFLICT ({key}) DO UPDATE SET {updates}"})""",
    ]
    pruning = f"""{table}_pruned AS (
        DELETE FROM {table} WHERE "match" = ANY (ARRAY (SELECT key FROM {table}_given))
        AND ({key}) NOT IN (
            SELECT r.* FROM {table}_given g, LATERAL (SELECT {key} FROM {rows}) r))"""
    return [*parts, pruning] if projection.complete else parts


def _write_row_by_row(write: Write) -> Status:
    change, key, match = write.change, write.key, write.change.match
    given = match.id, change.after, key and key.key, write.previous
    status: Status = direct.fetch(_STATUS_OF_ONE, given)[0][0]
    if status == "written":
        direct.insert(_PROJECT, [write.columns], _OR_UPDATE)
        events = zip(change.entries, change.bodies, strict=True)
        direct.insert(_APPEND, [(match.id, e.seq, body.decode(), e.hash) for e, body in events])
        if key:
            record = (key.key, key.request, match.id, change.after + 1, match.seq, match.at)
            direct.insert(_REMEMBER, [record])
        for projection, rows in write.projected.items():
            if projection.updates or projection.complete:
                projections.save(match.id, {projection: rows})
            else:
                _add(projection, rows)
    return status


def _add(projection: Projection, rows: Sequence[Model]) -> None:
    """Such rows may come with every action, which the ORM would make a third slower."""
    fields = _fields(projection)
    columns = ", ".join(f'"{field.name}"' for field in fields)
    into = f"INSERT INTO {projection.model._meta.db_table} ({columns})"
    direct.insert(into, [[getattr(row, field.name) for field in fields] for row in rows])

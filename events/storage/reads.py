"""The SQL that reads matches' snapshots, each with its listing."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from events.match.access import Listing
from events.storage import direct
from events.storage.changes import IdempotencyKey

_MATCH = """
    l."match", (SELECT packed FROM projected_match WHERE id = l."match"),
    l.invite, l.creator, l.rematch, l.imported, l.address,
    l.rated, l.reserved, l.queue, l.fills_with_bots, l.labels,
    (SELECT string_agg(player || ' ' || state, ' ') FROM admission WHERE "match" = l."match")
"""
_MATCHES = f'SELECT {_MATCH} FROM listing l WHERE l."match" {direct.AMONG}'
_SEQS = f"SELECT id, seq FROM projected_match WHERE id {direct.AMONG}"
_MOVED = f"""
    SELECT {_MATCH} FROM json_each_text(%s::json) g JOIN listing l ON l."match" = g.key
    WHERE CAST(g.value AS integer) < (SELECT seq FROM projected_match WHERE id = g.key)
"""
_MOVED_ON_SQLITE = _MOVED.replace("json_each_text(%s::json)", "json_each(%s)")
_MATCHES_AND_KEYS = f"""
    SELECT {_MATCH}, NULL, NULL, NULL, NULL FROM listing l WHERE l."match" {direct.AMONG}
    UNION ALL
    SELECT {_MATCH}, i."key", i.request, i.first_seq, i.last_seq
    FROM idempotency_record i LEFT JOIN listing l ON l."match" = i."match"
    WHERE i."key" {direct.AMONG_BYTES}
"""


class Stored(msgspec.Struct, frozen=True, gc=False):
    """A match as the database holds it."""

    match_id: str
    snapshot: bytes | None
    """None if its projections were emptied."""
    listing: Listing


class Earlier(msgspec.Struct, frozen=True):
    """What the first request with some idempotency key did."""

    stored: Stored
    request: bytes
    first_seq: int
    last_seq: int


def query(match_ids: Iterable[str]) -> direct.Query:
    """The query of these matches, for a caller that sends it with others. See `by_id`."""
    return _MATCHES, (direct.among(match_ids),)


def by_id(rows: Iterable[Sequence[Any]]) -> dict[str, Stored]:
    return {row[0]: _stored(row) for row in rows}


def matches(match_ids: Iterable[str]) -> dict[str, Stored]:
    return by_id(direct.fetch(*query(match_ids)))


def moved(known: Mapping[str, int]) -> dict[str, Stored]:
    """Those of these matches whose `seq` is past the one given."""
    statement = _MOVED if direct.on_postgresql() else _MOVED_ON_SQLITE
    return by_id(direct.fetch(statement, (msgspec.json.encode(known).decode(),)))


def latest_seqs(match_ids: Iterable[str]) -> list[tuple[str, int]]:
    return direct.fetch(_SEQS, (direct.among(match_ids),))


def listing(match_id: str) -> Listing:
    """A log that has lost its listing is private, and has an invite that nobody was given."""
    stored = matches([match_id]).get(match_id)
    return stored.listing if stored else Listing(invite=secrets.token_urlsafe(16))


def matches_and_keys(
    match_ids: Iterable[str], keys: Iterable[IdempotencyKey]
) -> tuple[dict[str, Stored], dict[bytes, Earlier]]:
    """The matches, and the records of the keys that were used, as they stood at one moment.

    A key that made no match, as in chat, has a record whose match is all nulls.
    """
    params = direct.among(match_ids), direct.among(key.key.hex() for key in keys)
    rows = direct.fetch(_MATCHES_AND_KEYS, params)
    used = {row[-4]: Earlier(_stored(row), *row[-3:]) for row in rows if row[-4] is not None}
    return by_id(rows), used


def _stored(row: Sequence[Any]) -> Stored:
    match_id, snapshot, invite, creator, rematch, imported, address = row[:7]
    rated, reserved, queue, fills_with_bots, labels, pairs = row[7:13]
    words = pairs.split() if pairs else ()
    admissions = dict(zip(words[::2], words[1::2], strict=True))
    lobby = bool(rated), bool(reserved), queue, bool(fills_with_bots), labels, admissions
    listing = Listing(invite, creator, rematch, bool(imported), address, *lobby)
    return Stored(match_id, snapshot, listing)

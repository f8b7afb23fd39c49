"""The SQL that reads runs of events."""

import msgspec

from events.storage import direct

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


class Page(msgspec.Struct, frozen=True):
    """A run of events to replay."""

    bodies: str
    """With commas between, and with the event that follows them, if there is one."""
    first: str
    """Of the first page: event 1."""
    last_hash: bytes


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

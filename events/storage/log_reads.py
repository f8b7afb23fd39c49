"""The SQL that reads runs of events."""

from collections.abc import Generator, Sequence
from contextlib import closing

import msgspec

from events.storage import direct

OF_MATCH = 'log_event WHERE "match" = %s'
"""Follows FROM, in a statement that may also read an ancestor's copy."""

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
_PAGE = """array_to_string(ARRAY (
    SELECT body FROM log_event WHERE "match" = m.id AND seq > start
    AND seq <= least(start + m.size, m.until) ORDER BY seq), ',')
"""
_ONE = 'SELECT {} FROM log_event WHERE "match" = m.id AND seq = {}'
_ENDS = ", ".join(
    f"({_ONE.format(*which)})"
    for which in (("body", 1), ("hash", "m.until"), ("body", "m.until + 1"))
)
_GIVEN = "(SELECT CAST(%s AS text) AS id, CAST(%s AS int) AS until, CAST(%s AS int) AS size) m"
_ENDS_AND_FIRST_PAGE = f"SELECT {_ENDS}, {_PAGE} FROM {_GIVEN}, (SELECT 0 AS start) s"
_LATER_PAGES = f"SELECT {_PAGE} FROM {_GIVEN}, generate_series(m.size, m.until - 1, m.size) start"


class Run(msgspec.Struct, frozen=True):
    """A match's events from the first, to replay."""

    first: str
    last_hash: bytes
    following: str | None
    """The event after the last one, if there is one."""
    pages: Generator[str]
    """Each has some events, with commas between. Once one is taken, close it before any query."""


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


def read_run(match_id: str, until: int, page_size: int) -> Run:
    """PostgreSQL gives a page as one row, and makes the next while the caller folds this one."""
    given = match_id, until, page_size
    pages: Generator[str]
    if direct.on_postgresql():
        [(first, last_hash, following, page)] = direct.fetch(_ENDS_AND_FIRST_PAGE, given)
        pages = _from(page, given if until > page_size else None)
    else:
        [(first, last_hash, following)] = direct.fetch(f"SELECT {_ENDS} FROM {_GIVEN}", given)
        ranges = ((at, min(at + page_size, until)) for at in range(0, until, page_size))
        pages = (",".join([body for body, _ in read_events(match_id, *ends)]) for ends in ranges)
    if last_hash is None:
        raise ValueError(f"the log of match {match_id} has no event {until}")
    return Run(first, last_hash, following, pages)


def _from(page: str, later: Sequence[object] | None) -> Generator[str]:
    yield page
    if later:
        with closing(direct.stream(_LATER_PAGES, later)) as rows:
            yield from (row[0] for row in rows)

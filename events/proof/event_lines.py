"""Stored events as the lines of an export, and how many bytes those take."""

from collections.abc import Iterable

from events.storage import direct

EVENTS_IN_A_PIECE = 250
BETWEEN = b",\n"

_EVENT = b'%s,"hash":"%s"}'
"""A stored body without its closing brace, and its hash in hex."""


def of(rows: Iterable[tuple[str, bytes]]) -> bytes:
    """The lines of these events, from each one's stored text and hash."""
    return BETWEEN.join(
        [_EVENT % (body.encode()[:-1], hash_.hex().encode()) for body, hash_ in rows]
    )


def size(source: str, key: str, last: int) -> int:
    """The bytes in a log's lines up to `last`. `source` is the SQL after FROM, and takes `key`."""
    length = "octet_length(body)" if direct.on_postgresql() else "length(CAST(body AS BLOB))"
    [(events, stored)] = direct.fetch(
        f"""SELECT count(*), coalesce(sum({length} + 2 * length(hash)), 0) FROM {source}
        AND seq > 0 AND seq <= %s""",
        (key, last),
    )
    return int(stored + events * (len(_EVENT % (b"", b"")) - 1) + max(events - 1, 0) * len(BETWEEN))

"""Reading a log's rows for checking, when any column may have been changed."""

from collections.abc import Iterable, Iterator
from itertools import islice

import msgspec

from events.proof.exports import DEEPEST
from events.proof.verdict import Fault
from events.storage import direct, history
from events.storage.ancestry import Ancestor
from events.storage.log_reads import OF_MATCH
from games.kit import Catalog, Json
from games.kit.documents import canonical, read_json

_ = Catalog(__file__)

Row = tuple[int, bytes | None, bytes | None]
"""An event's `seq`, body and hash."""

_BEFORE_ANY_SEQ = -(2**63)


def of_match(match_id: str) -> Iterator[Row]:
    return _rows(OF_MATCH, match_id)


def of_ancestor(ancestor: Ancestor) -> Iterator[Row]:
    return islice(_rows(*ancestor.place), ancestor.until.seq)


def as_events(rows: Iterable[Row]) -> Iterator[Json]:
    """Each row as an export would hold it."""
    for seq, body, hash_ in rows:
        yield _parse(seq, body) | {"hash": bytes(hash_ or b"").hex()}


def as_bytes(column: str) -> str:
    """The SQL that reads a column without decoding it."""
    return f"convert_to({column}, 'UTF8')" if direct.on_postgresql() else f"CAST({column} AS BLOB)"


def _rows(source: str, key: str) -> Iterator[Row]:
    """`source` follows FROM, and takes `key`. The last page ends where a transaction did."""
    # SQLite lets any column hold anything, and its driver raises on text that is not UTF-8.
    columns = f"seq, {as_bytes('body')}, hash"
    if not direct.on_postgresql():
        columns = f"CAST(seq AS INTEGER), {as_bytes('body')}, {as_bytes('hash')}"
    statement = f"""SELECT {columns} FROM {source} AND seq > %s
        ORDER BY {source.split()[0]}.seq LIMIT {history.PAGE}"""
    seq = 0
    while True:
        page = direct.fetch(statement, (key, seq or _BEFORE_ANY_SEQ))
        for numbered, body, hash_ in page:
            seq += 1
            if numbered != seq:
                raise Fault(
                    seq,
                    _(
                        "its row is missing or moved: the next is numbered {numbered}",
                        numbered=numbered,
                    ),
                )
            yield seq, body, hash_
        if len(page) < history.PAGE:
            return


def _parse(seq: int, body: bytes | None) -> dict[str, Json]:
    try:
        event = msgspec.json.decode(body or b"", type=dict[str, Json])
        if body and body.count(b"[") + body.count(b"{") > DEEPEST:
            read_json(body, DEEPEST)
        if canonical(event) == body and "hash" not in event:
            return event
    except (ValueError, RecursionError):
        pass
    raise Fault(seq, _("its row was changed: it no longer holds an event in canonical form"))

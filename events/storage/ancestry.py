"""Finding and reading the logs that a fork descends from.

A fork made here only points into its parent's log. An imported one brings copies of the ancestors
that this server lacks. They are not matches: nothing lists or serves them but a fork's export.
"""

from collections.abc import Iterable, Iterator

import msgspec

from events.match import fold
from events.match.positions import LONGEST_ANCESTRY
from events.match.records import MatchCreated
from events.match.state import Origin
from events.storage import direct
from events.storage.log_reads import OF_MATCH

_HELD = """
    SELECT (SELECT body FROM log_event WHERE "match" = g.id AND seq = 1),
        (SELECT hash FROM log_event WHERE "match" = g.id AND seq = g.last)
    FROM (SELECT CAST(%s AS text) AS id, CAST(%s AS int) AS last) g
"""
_FIRST_OF_COPY = "SELECT body FROM log_ancestor WHERE head = %s AND seq = 1"
_SIGNATURES_OF_COPY = """
    SELECT seq, signature FROM log_ancestor WHERE head = %s AND signature IS NOT NULL ORDER BY seq
"""
_OR_ADD_SIGNATURE = """
    ON CONFLICT (head, seq)
    DO UPDATE SET signature = coalesce(log_ancestor.signature, excluded.signature)
"""


class MissingAncestor(LookupError):
    """The database lacks a log that a fork descends from, or its rows were changed."""


class Ancestor(msgspec.Struct, frozen=True):
    """A log from its first event to `until`."""

    until: Origin
    created: MatchCreated
    copied: bool

    @property
    def place(self) -> tuple[str, str]:
        """The SQL that follows FROM to select its rows, and that SQL's one parameter."""
        if self.copied:
            return "log_ancestor WHERE head = %s", self.until.hash
        return OF_MATCH, self.until.match

    def pages(self, size: int) -> Iterator[list[tuple[str, bytes]]]:
        """The stored text and hash of each event."""
        rows, key = self.place
        statement = f"SELECT body, hash FROM {rows} AND seq > %s AND seq <= %s ORDER BY seq"
        for after in range(0, self.until.seq, size):
            yield direct.fetch(statement, (key, after, min(after + size, self.until.seq)))


def ancestors(origin: Origin) -> list[Ancestor]:
    """The ancestors of a fork that leaves its parent at `origin`, the oldest first."""
    found, events = [], 0
    following: Origin | msgspec.UnsetType = origin
    while isinstance(following, Origin):
        events += following.seq
        if following.seq < 1 or events > LONGEST_ANCESTRY:  # Changed rows could form a circle.
            raise MissingAncestor(following.match)
        try:
            found.append(_held(following) or _copied(following))
        except msgspec.DecodeError:
            raise MissingAncestor(following.match) from None
        following = found[-1].created.forked_from
    return found[::-1]


def signatures_of_copy(ancestor: Ancestor) -> dict[str, str]:
    """A copied ancestor's signatures by `seq`, as an export has them."""
    rows = direct.fetch(_SIGNATURES_OF_COPY, (ancestor.until.hash,))
    return {str(seq): signature for seq, signature in rows}


def keep(until: Origin, events: Iterable[tuple[bytes, bytes, str | None]]) -> None:
    """Copy an ancestor, given each event's body, hash and signature, unless the log has it."""
    if not _held(until):
        rows = [
            (until.hash, seq, body.decode(), hash_, signature)
            for seq, (body, hash_, signature) in enumerate(events, 1)
        ]
        into = "INSERT INTO log_ancestor (head, seq, body, hash, signature)"
        with direct.writing():
            direct.insert(into, rows, _OR_ADD_SIGNATURE)


def _held(until: Origin) -> Ancestor | None:
    [(first, hash_)] = direct.fetch(_HELD, (until.match, until.seq))
    if first is None or bytes(hash_ or b"").hex() != until.hash:
        return None
    return Ancestor(until, fold.read_created(first), copied=False)


def _copied(until: Origin) -> Ancestor:
    for (first,) in direct.fetch(_FIRST_OF_COPY, (until.hash,)):
        return Ancestor(until, fold.read_created(first), copied=True)
    raise MissingAncestor(until.match)

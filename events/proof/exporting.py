"""A match's whole log as one self-contained document (docs/log.md)."""

from collections.abc import Iterator

from events.log import times
from events.match import formats
from events.match.refusal import wrong_status
from events.match.state import Match
from events.proof import keyring
from events.storage import direct, log_reads
from games.kit import Json
from games.kit.documents import canonical

EVENTS_IN_A_PIECE = 250

_EVENT = b'%s,"hash":"%s"}'
"""A stored body without its closing brace, and its hash in hex."""
_BETWEEN = b",\n"


class Export:
    """The stored text, one event to a line. It holds the secret, so the match must be over."""

    def __init__(self, match: Match, **outside_the_proof: Json) -> None:
        if not match.over:
            raise wrong_status(match)
        self._match_id, self._last = match.id, match.seq
        issued_at = times.spell(max(times.now(), match.at))
        receipt = keyring.signer().receipt(match.id, match.seq, match.hash, issued_at=issued_at)
        first = {
            "format": formats.of(match),
            **outside_the_proof,
            "edition": match.edition.document,
        }
        members = [b"%s:%s" % (canonical(name), canonical(value)) for name, value in first.items()]
        self._start = b'{%s,\n"events":[\n' % _BETWEEN.join(members)
        self._end = b'\n],\n"receipt":%s}\n' % canonical(receipt)

    def pieces(self) -> Iterator[bytes]:
        """Its bytes. Each piece is one short read, and any thread may ask for the next."""
        yield self._start
        before = b""
        for after in range(0, self._last, EVENTS_IN_A_PIECE):
            if lines := self._lines(after, min(after + EVENTS_IN_A_PIECE, self._last)):
                yield before + lines
                before = _BETWEEN
        yield self._end

    def size(self) -> int:
        """How many bytes `pieces` gives. The database adds them up, and sends no event."""
        length = "octet_length(body)" if direct.on_postgresql() else "length(CAST(body AS BLOB))"
        [(events, stored)] = direct.fetch(
            f"""SELECT count(*), coalesce(sum({length} + 2 * length(hash)), 0) FROM log_event
            WHERE "match" = %s AND seq > 0 AND seq <= %s""",
            (self._match_id, self._last),
        )
        added = events * (len(_EVENT % (b"", b"")) - 1) + max(events - 1, 0) * len(_BETWEEN)
        return int(len(self._start) + stored + added + len(self._end))

    def _lines(self, after: int, until: int) -> bytes:
        rows = log_reads.read_events(self._match_id, after, until)
        return _BETWEEN.join(
            [_EVENT % (body.encode()[:-1], hash_.hex().encode()) for body, hash_ in rows]
        )

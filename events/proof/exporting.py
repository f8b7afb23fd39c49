"""A match's whole log as one self-contained document (docs/log.md)."""

from collections.abc import Iterator

from events.log import times
from events.match import formats
from events.match.refusal import wrong_status
from events.match.state import Match
from events.proof import event_lines, keyring
from events.proof.ancestry_text import AncestryText
from events.proof.event_lines import BETWEEN, EVENTS_IN_A_PIECE
from events.signatures import stored as signatures
from events.storage import log_reads
from games.kit import Json
from games.kit.documents import canonical

SIGNED_EVENTS_IN_A_PIECE = 2000

_EVENTS_END = b"\n]"
_SIGNATURES, _SIGNATURE, _SIGNATURES_END = b',\n"signatures":{\n', b'"%s":"%s"', b"\n}"


class Export:
    """The stored text, one event to a line. It holds the secret, so the match must be over."""

    def __init__(self, match: Match, **outside_the_proof: Json) -> None:
        if not match.over:
            raise wrong_status(match)
        self._match_id, self._last = match.id, match.seq
        self._ancestry = AncestryText(match.forked_from)
        issued_at = times.spell(max(times.now(), match.at))
        receipt = keyring.signer().receipt(match.id, match.seq, match.hash, issued_at=issued_at)
        first = {
            "format": formats.of(match),
            **outside_the_proof,
            "edition": match.edition.document,
        }
        members = [b"%s:%s" % (canonical(name), canonical(value)) for name, value in first.items()]
        self._start = b'{%s,\n"events":[\n' % BETWEEN.join(members)
        self._end = b',\n"receipt":%s}\n' % canonical(receipt)

    def pieces(self) -> Iterator[bytes]:
        """Its bytes. Each piece is one short read, and any thread may ask for the next."""
        yield self._start
        before = b""
        for after in range(0, self._last, EVENTS_IN_A_PIECE):
            if lines := self._lines(after, min(after + EVENTS_IN_A_PIECE, self._last)):
                yield before + lines
                before = BETWEEN
        yield _EVENTS_END
        yield from self._signatures()
        yield from self._ancestry.pieces()
        yield self._end

    def size(self) -> int:
        """How many bytes `pieces` gives. The database adds them up, and sends no event."""
        events = event_lines.size(log_reads.OF_MATCH, self._match_id, self._last)
        count, signed = signatures.measure(self._match_id, self._last)
        if count:
            signed += len(_SIGNATURES + _SIGNATURES_END) + (count - 1) * len(BETWEEN)
            signed += count * len(_SIGNATURE % (b"", b""))
        return len(self._start + _EVENTS_END + self._end) + events + signed + self._ancestry.size()

    def _signatures(self) -> Iterator[bytes]:
        """The member `signatures`, unless nothing was signed."""
        before = _SIGNATURES
        for after in range(0, self._last, SIGNED_EVENTS_IN_A_PIECE):
            until = min(after + SIGNED_EVENTS_IN_A_PIECE, self._last)
            if signed := signatures.of_match(self._match_id, until, after):
                lines = [_SIGNATURE % (seq.encode(), text.encode()) for seq, text in signed.items()]
                yield before + BETWEEN.join(lines)
                before = BETWEEN
        if before != _SIGNATURES:
            yield _SIGNATURES_END

    def _lines(self, after: int, until: int) -> bytes:
        return event_lines.of(log_reads.read_events(self._match_id, after, until))

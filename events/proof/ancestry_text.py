"""The member `ancestry` of a fork's export."""

from collections.abc import Iterator
from contextlib import suppress

from events.match.state import Origin
from events.proof import event_lines
from events.proof.event_lines import BETWEEN, EVENTS_IN_A_PIECE
from events.signatures import stored as signatures
from events.storage import ancestry
from events.storage.ancestry import Ancestor
from games.kit.documents import canonical

_START, _END = b',\n"ancestry":[\n', b"\n]"
_BEFORE_EVENTS = b'{"events":[\n'


def signatures_of(ancestor: Ancestor) -> dict[str, str]:
    """The signatures of an ancestor's events up to the fork, by `seq`."""
    if ancestor.copied:
        return ancestry.signatures_of_copy(ancestor)
    return signatures.of_match(ancestor.until.match, ancestor.until.seq)


class AncestryText:
    """The member's bytes, from the comma before it. They are empty for a match that is no fork."""

    def __init__(self, origin: Origin | None) -> None:
        self._ancestors: list[Ancestor] = []
        with suppress(ancestry.MissingAncestor):  # A damaged log is exported, and found unsound.
            self._ancestors = ancestry.ancestors(origin) if origin else []

    def pieces(self) -> Iterator[bytes]:
        for number, ancestor in enumerate(self._ancestors):
            before = (BETWEEN if number else _START) + _BEFORE_EVENTS
            for page in ancestor.pages(EVENTS_IN_A_PIECE):
                yield before + event_lines.of(page)
                before = BETWEEN
            yield _after_events(ancestor)
        if self._ancestors:
            yield _END

    def size(self) -> int:
        sizes = [
            len(_BEFORE_EVENTS + _after_events(each))
            + event_lines.size(*each.place, each.until.seq)
            for each in self._ancestors
        ]
        return sum(sizes) + (len(sizes) - 1) * len(BETWEEN) + len(_START + _END) if sizes else 0


def _after_events(ancestor: Ancestor) -> bytes:
    signed = signatures_of(ancestor)
    return b'\n],\n"signatures":%s}' % canonical(signed) if signed else b"\n]}"

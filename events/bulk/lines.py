"""Many matches as JSON Lines, with a whole export to a line."""

from collections.abc import Callable, Iterator

from events.bulk import cursors, selecting
from events.bulk.selecting import Selection
from events.engine import loading
from events.players import names
from events.proof.exporting import Export

_LOADED_AT_ONCE = 20
_PIECE = 32 * 1024
_LINE_END = len(b"}\n")
_OTHER_BREAKS = {c.encode(): b"\\u%04x" % ord(c) for c in "\x85\u2028\u2029"}
"""Python's `splitlines` ends a line at these too. JSON has them only in strings."""


def exports(
    selection: Selection, after: int, unreadable: Callable[[str], object] = lambda _: None
) -> Iterator[Export | None]:
    """Each match once, as it now is, at the place of its latest notice.

    None comes between two searches, so that the caller may do other work. `unreadable` is given
    each match that can't be loaded, as when its game is no longer installed.
    """
    overtaken = True
    while overtaken:  # A match may have been amended since `last` was read, and lie beyond it.
        overtaken, last = False, selecting.last_position()
        for page in selecting.pages(selection, after, last):
            for start in range(0, len(page), _LOADED_AT_ONCE):
                notices = page[start : start + _LOADED_AT_ONCE]
                loaded = loading.load_many([notice.match for notice in notices])
                matches = {each.match.id: each.match for each in loaded}
                known = names.look_up(names.seated_in(matches.values()))
                for notice in notices:
                    if (match := matches.get(notice.match)) is None:
                        unreadable(notice.match)
                    elif match.seq > notice.seq:
                        overtaken = True
                    else:
                        seated = names.by_seat(match, known)
                        yield Export(match, cursor=cursors.of(notice), names=seated)
            yield None
        after = last


def pieces(found: Iterator[Export | None]) -> Iterator[bytes]:
    """The exports' bytes. Only the last piece ends a line, so a cut file never looks whole."""
    held = b""
    for export in found:
        for part in _line(export) if export else [b""]:
            held += part
            if export is None or len(held) >= _PIECE:
                yield held[:-_LINE_END]
                held = held[-_LINE_END:]
    yield held


def _line(export: Export) -> Iterator[bytes]:
    """The export's pieces on one line. The last comes with its line break."""
    previous = b""
    for piece in export.pieces():
        yield previous
        previous = piece.replace(b"\n", b"")
        if not previous.isascii():
            for character, escape in _OTHER_BREAKS.items():
                previous = previous.replace(character, escape)
    yield previous + b"\n"

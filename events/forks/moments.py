"""Finding the position that a fork at some event has."""

from collections.abc import Iterator

from events.match.fold import Entry
from events.match.invalid import invalid
from events.match.positions import LONGEST_ANCESTRY
from events.match.records import STEPS, MatchEnded, MatchStarted, Record
from events.match.refusal import Refusal
from events.match.state import Match
from events.storage import history
from games.kit import Catalog

_ = Catalog(__file__)

_WINDOW = 100
"""How many events are read at once. Few actions have more."""


def parent_at(finished: Match, at: int) -> Match:
    """The match after the last whole action or undo at or before event `at`, or else its set-up."""
    if at >= finished.seq:
        raise _at_the_end(at)
    seq = _last_whole_step(finished, at)
    if (finished.inherited or 0) + seq > LONGEST_ANCESTRY:
        why = _("a fork may descend from {most:number} events at most", most=LONGEST_ANCESTRY)
        raise invalid("at", why)
    parent = history.replay(finished.id, seq)
    if not parent.waiting:
        raise _at_the_end(at)
    return parent


def _last_whole_step(match: Match, at: int) -> int:
    """The event that ends it. A step goes on for as long as the game's own events follow."""
    entries = _backwards(match, at + 1)
    following = next(entries)
    for entry in entries:
        event = entry.data
        if isinstance(event, MatchEnded):
            raise _at_the_end(at)
        in_a_step = isinstance(event, STEPS) or not isinstance(event, Record)
        if in_a_step and isinstance(following.data, Record):
            return entry.seq
        if isinstance(event, MatchStarted):
            return _end_of_set_up(match, at)
        following = entry
    raise invalid("at", _("the match had not started at event {at}: choose a later one", at=at))


def _backwards(match: Match, last: int) -> Iterator[Entry]:
    for until in range(last, 0, -_WINDOW):
        yield from reversed(history.entries(match, max(until - _WINDOW, 0), until))


def _end_of_set_up(match: Match, within: int) -> int:
    later = (
        entry
        for after in range(within, match.seq, _WINDOW)
        for entry in history.entries(match, after, after + _WINDOW)
    )
    return next(entry.seq for entry in later if isinstance(entry.data, Record)) - 1


def _at_the_end(at: int) -> Refusal:
    return invalid("at", _("the match had ended by event {at}: choose an earlier one", at=at))

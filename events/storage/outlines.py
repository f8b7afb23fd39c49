"""A match's outline: its seats, status and standings, read from the log without its game."""

import contextlib

import msgspec
from django.db.models import Q

from events.log import times
from events.match import fold, without_rules
from events.match.fold import Entry
from events.match.state import Match
from events.storage import history, log_reads
from events.storage.models import StoredEvent

_NO_GAME = without_rules.WithoutRules("", 0)


class _Timed(msgspec.Struct):
    at: str


def records(match_id: str, after: int, until: int) -> list[Entry]:
    """The `match.*` and `seat.*` events in this range, less any whose row can't be read."""
    about = Q(body__contains='"type":"match.') | Q(body__contains='"type":"seat.')
    rows = StoredEvent.objects.filter(about, match=match_id, seq__gt=after, seq__lte=until)
    found = []
    for body in rows.order_by("seq").values_list("body", flat=True):
        with contextlib.suppress(msgspec.DecodeError):
            found += fold.read_entries(_NO_GAME, [body])
    return found


def read(match_id: str, until: int) -> Match:
    """The match after event `until`, with no table. It needs event 1, which has the chain's key."""
    [(first, _)] = log_reads.read_events(match_id, 0, 1)
    created = fold.read_created(first)
    bare = msgspec.structs.replace(created, options={}, forked_from=msgspec.UNSET)
    match = fold.blank(bare, *without_rules.stand_ins(created))
    match.options, match.forked_from = created.options, created.forked_from or None
    for entry in records(match_id, 0, until):
        with contextlib.suppress(IndexError, ValueError):  # A damaged seat number or time.
            fold.fold(match, [entry])
    [(last, match.hash)] = log_reads.read_events(match_id, until - 1, until)
    with contextlib.suppress(ValueError):
        match.at = times.parse(msgspec.json.decode(last, type=_Timed).at)
    match.seq, match.mid_action = until, False
    return match


def replay_unless_void(match_id: str, until: int) -> Match:
    """As `history.replay`, but a voided match that can't be replayed gives its outline."""
    try:
        return history.replay(match_id, until)
    except Exception:
        if not is_voided(match_id):
            raise
        return read(match_id, until)


def is_voided(match_id: str) -> bool:
    """Whether the match was voided. Nothing follows a void, so the last event says."""
    last = StoredEvent.objects.filter(match=match_id, seq=history.last_seq(match_id))
    return last.filter(body__endswith='"type":"match.voided"}').exists()

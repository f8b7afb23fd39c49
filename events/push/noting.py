"""What this process has seen players learn, and what they have yet to learn.

An action pays no query for pushes. Its commit leaves a note in memory, and a thread stores the
notes of subscribed players a moment later. `sending.tidy` finds a turn whose note a crash has lost.
"""

from collections.abc import Iterator, Sequence

from events.engine.results import Committed
from events.log import times
from events.match.records import ActionTaken, ActionUndone, MatchCreated
from events.push import subscriptions
from events.storage import direct

GRACE = 1500
"""Milliseconds in which any server may still say that the player saw it on a stream."""

_INTO = 'INSERT INTO push_progress (player, "match", known, due_at)'
_MERGE = """ON CONFLICT (player, "match") DO UPDATE SET
    known = CASE WHEN excluded.known > push_progress.known
        THEN excluded.known ELSE push_progress.known END,
    due_at = coalesce(excluded.due_at, push_progress.due_at)"""

_known: dict[tuple[str, str], int] = {}
_concerned: set[tuple[str, str]] = set()


def saw(player: str | None, match_id: str, seq: int) -> None:
    """The player knows of a match up to this event."""
    if player and seq > _known.get((player, match_id), 0):
        _known[player, match_id] = seq


def hear(news: Sequence[Committed]) -> None:
    """Note, for each commit, what its player now knows and who may need a push."""
    for committed in news:
        match = committed.match
        match committed.entries[0].data:
            case ActionTaken(by="player", seat=seat) | ActionUndone(seat=seat):
                saw(match.seats[seat].player, match.id, committed.entries[-1].seq)
        _concerned.update([(player, match.id) for player in _may_be_told(committed) if player])


def store() -> None:
    """Store subscribed players' notes. If the database is away they are lost, not piled up."""
    known = dict(_known.popitem() for _ in range(len(_known)))
    concerned = {_concerned.pop() for _ in range(len(_concerned))}
    if not (noted := known.keys() | concerned):
        return
    if wanted := subscriptions.subscribed({player for player, _ in noted}):
        due_at = times.now() + GRACE
        rows = [
            (*pair, known.get(pair, 0), due_at if pair in concerned else None)
            for pair in sorted(noted)  # In one order, so that two processes can't deadlock.
            if pair[0] in wanted
        ]
        with direct.writing():
            direct.insert(_INTO, rows, _MERGE)


def _may_be_told(committed: Committed) -> Iterator[str | None]:
    match = committed.match
    if match.status == "playing":
        yield from (match.seats[seat].player for seat in match.waiting)
    elif match.over and not committed.listing.imported:
        yield from (seat.player for seat in match.seats)
    elif isinstance(committed.entries[0].data, MatchCreated):
        yield from committed.listing.admissions

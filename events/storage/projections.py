"""The rows that are derived from a match: its snapshot, lobby columns, seats and results."""

from typing import Any

from events.match import timing
from events.match.state import Match
from events.ratings import rating
from events.storage import direct, snapshots
from events.storage.models import MatchRow

COLUMNS = (
    *("id", "seq", "snapshot", "game", "status", "public"),
    *("created_at", "waiting", "due_at", "unattended"),
)
SEAT_COLUMNS = ("match", "seat", "player", "status", "created_at")

_UNSEAT = 'DELETE FROM projected_seat WHERE "match" = %s'
_SEAT = 'INSERT INTO projected_seat ("match", seat, player, status, created_at)'


def columns(match: Match, public: bool) -> tuple[Any, ...]:
    """The values of `COLUMNS`, which every commit writes."""
    waiting = 0
    if match.status == "playing":
        waiting = sum(1 << seat for seat in match.waiting if match.seats[seat].control == "player")
    return (
        *(match.id, match.seq, snapshots.pack(match), match.game.slug, match.status, public),
        *(match.created_at, waiting, timing.due_at(match), timing.unattended(match)),
    )


def match_row(match: Match, public: bool) -> MatchRow:
    return MatchRow(**dict(zip(COLUMNS, columns(match, public), strict=True)))


def seats(match: Match) -> list[tuple[Any, ...]]:
    """The values of `SEAT_COLUMNS`, for each seat that has a player."""
    return [
        (match.id, number, seat.player, match.status, match.created_at)
        for number, seat in enumerate(match.seats)
        if seat.player is not None
    ]


def write_rest(match: Match) -> None:
    """All but the match's own row. It changes only with a seat, the status or the standings."""
    direct.fetch(_UNSEAT, (match.id,))
    direct.insert(_SEAT, seats(match))
    rating.note(match)

"""The rows that are derived from a match: its snapshot, lobby columns, seats and results."""

from typing import Any

from events import ratings
from events.match import timing
from events.match.state import Match
from events.models import MatchRow, SeatRow
from events.storage import snapshots

CHANGING = ("seq", "snapshot", "status", "waiting", "due_at", "unattended")


def changing_columns(match: Match) -> tuple[Any, ...]:
    """The values of `CHANGING`, which every commit writes."""
    waiting = 0
    if match.status == "playing":
        waiting = sum(1 << seat for seat in match.waiting if match.seats[seat].control == "player")
    due_at, unattended = timing.due_at(match), timing.unattended(match)
    return match.seq, snapshots.pack(match), match.status, waiting, due_at, unattended


def match_row(match: Match, public: bool) -> MatchRow:
    return MatchRow(
        id=match.id,
        game=match.game.slug,
        public=public,
        created_at=match.created_at,
        **dict(zip(CHANGING, changing_columns(match), strict=True)),
    )


def seat_rows(match: Match) -> list[SeatRow]:
    return [
        SeatRow(
            match=match.id,
            seat=number,
            player=seat.player,
            status=match.status,
            created_at=match.created_at,
        )
        for number, seat in enumerate(match.seats)
        if seat.player is not None
    ]


def write_rest(match: Match) -> None:
    """All but the match's own row. It changes only with a seat, the status or the standings."""
    SeatRow.objects.filter(match=match.id).delete()
    SeatRow.objects.bulk_create(seat_rows(match))
    ratings.note(match)

"""Making projections again from the log, or checking them against it, while servers run."""

from django.db import IntegrityError
from django.db.models import Exists, OuterRef

from events.log import times
from events.match.state import Match
from events.ratings import rating
from events.ratings.models import ResultRow
from events.storage import direct, history, projections, snapshots
from events.storage.flags import LONGEST_BACKOFF
from events.storage.models import ListingRow, MatchRow, SeatRow, StoredEvent

_PROJECTIONS = (MatchRow.objects, "id"), (SeatRow.objects, "match"), (ResultRow.objects, "match")


def restore(match_id: str) -> Match:
    """Fold a match outside any lock, then write its projections unless it moved meanwhile."""
    while True:
        match = history.replay(match_id, history.last_seq(match_id))
        row = projections.match_row(match, _is_public(match_id))
        try:
            with direct.writing():
                stored = MatchRow.objects.select_for_update().filter(id=match_id)
                present = bool(stored.values_list("id"))
                if history.last_seq(match_id) == match.seq:
                    row.save(force_update=present, force_insert=not present)
                    projections.write_rest(match)
                    return match
        except IntegrityError:
            pass  # Someone else restored it first, and may have played on.


def differences(match_id: str) -> list[str]:
    """The names of the projections of this match that the log doesn't bear out."""
    while True:
        seq = history.last_seq(match_id)
        row = MatchRow.objects.filter(id=match_id).first()
        seats = sorted(
            SeatRow.objects.filter(match=match_id).values_list(*projections.SEAT_COLUMNS)
        )
        if history.last_seq(match_id) == seq:
            break
    if row is None:
        return ["snapshot (missing)"]
    match = history.replay(match_id, seq)
    right = projections.match_row(match, _is_public(match_id))
    plain = ("seq", "game", "status", "public", "created_at", "waiting", "unattended")
    found = [name for name in plain if getattr(row, name) != getattr(right, name)]
    if snapshots.unpack(bytes(row.snapshot)) != match:
        found.append("snapshot")
    if not _wakes_in_time(row.due_at, right.due_at):
        found.append("deadline")
    if seats != projections.seats(match):
        found.append("seats")
    if not rating.agree_with(match) and history.last_seq(match_id) == seq:
        found.append("ratings")
    return found


def orphans() -> set[str]:
    """Matches that have projections and no log."""
    logged = StoredEvent.objects.filter(seq=1)
    return {
        match_id
        for rows, column in _PROJECTIONS
        for match_id in rows.exclude(Exists(logged.filter(match=OuterRef(column)))).values_list(
            column, flat=True
        )
    }


def drop(match_id: str) -> None:
    for rows, column in _PROJECTIONS:
        rows.filter(**{column: match_id}).delete()


def _is_public(match_id: str) -> bool:
    return ListingRow.objects.filter(match=match_id, invite=None).exists()


def _wakes_in_time(stored: int | None, due: int | None) -> bool:
    """Workers move `due_at` to claim a match, to back off, and after an outage."""
    if due is None:
        return True
    return stored is not None and stored <= max(due, times.now() + LONGEST_BACKOFF)

"""Checking projections against the log, while servers run."""

from operator import attrgetter

from django.db.models import Exists, OuterRef

from events.forks.models import ForkRow
from events.lobby.models import WaitingTableRow
from events.lobby.projections import waiting_table
from events.log import times
from events.match.without_rules import WithoutRules
from events.ratings import checks
from events.ratings.models import ResultRow
from events.storage import history, outlines, projections, reads, snapshots
from events.storage.changes import Change
from events.storage.flags import LONGEST_BACKOFF
from events.storage.models import MatchRow, SeatRow, StoredEvent

_SEAT_FIELDS = "seat", "player", "status", "created_at"
_WAITING_FIELDS = "game", "host", "open_to_all", "queue", "created_at"
_PROJECTIONS = (
    (MatchRow.objects, "id"),
    (SeatRow.objects, "match"),
    (ResultRow.objects, "match"),
    (WaitingTableRow.objects, "match"),
    (ForkRow.objects, "match"),
)


def differences(match_id: str) -> list[str]:
    """The names of the projections of this match that the log doesn't bear out."""
    while True:
        seq = history.last_seq(match_id)
        row = MatchRow.objects.filter(id=match_id).first()
        seats = sorted(SeatRow.objects.filter(match=match_id).values_list(*_SEAT_FIELDS))
        waiting = list(WaitingTableRow.objects.filter(match=match_id).values_list(*_WAITING_FIELDS))
        if history.last_seq(match_id) == seq:
            break
    if row is None:
        return ["snapshot (missing)"]
    match, listing = outlines.replay_unless_void(match_id, seq), reads.listing(match_id)
    right = projections.match_row(match, listing.invite is None)
    plain = ("seq", "game", "status", "public", "created_at", "waiting", "unattended")
    found = [name for name in plain if getattr(row, name) != getattr(right, name)]
    kept = snapshots.unpack(bytes(row.snapshot))
    if kept and kept.seq == seq:
        history.add_prompt_hashes(kept)
    if kept != match and not isinstance(match.game, WithoutRules):
        found.append("snapshot")
    if not _wakes_in_time(row.due_at, right.due_at):
        found.append("deadline")
    if seats != list(
        map(attrgetter(*_SEAT_FIELDS), projections.seats(Change(match, listing)) or ())
    ):
        found.append("seats")
    if waiting != list(
        map(attrgetter(*_WAITING_FIELDS), waiting_table(Change(match, listing)) or ())
    ):
        found.append("place in the lobby")
    if ForkRow.objects.filter(match=match_id).exists() != bool(match.forked_from):
        found.append("mark as a fork")
    if not checks.agree_with(match) and history.last_seq(match_id) == seq:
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


def _wakes_in_time(stored: int | None, due: int | None) -> bool:
    """Workers move `due_at` to claim a match, to back off, and after an outage."""
    if due is None:
        return True
    return stored is not None and stored <= max(due, times.now() + LONGEST_BACKOFF)

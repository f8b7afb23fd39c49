"""The lobby's rows that are written with a commit."""

from events.lobby import labels
from events.lobby.models import AdmissionRow, WaitingTableRow
from events.match.records import MatchAbandoned, MatchStarted, MatchVoided, SeatLeft
from events.storage.changes import Change
from events.storage.projections import Projection

_CLOSINGS = (MatchStarted, MatchAbandoned, MatchVoided)


def admissions(change: Change) -> list[AdmissionRow] | None:
    """All of a table's as it opens and as it closes; the kicked players' when a seat is freed."""
    match, listing = change.match, change.listing
    if not listing.admissions or change.only_actions:
        return None
    states = listing.admissions
    if change.after and not _has(change, _CLOSINGS):
        if not _has(change, (SeatLeft,)):
            return None
        states = {player: state for player, state in states.items() if state == "kicked"}
    alike = {"match": match.id, "host": listing.creator, "created_at": match.created_at}
    return [
        AdmissionRow(player=player, state=state, open=match.status == "open", **alike)
        for player, state in states.items()
    ] or None


def waiting_table(change: Change) -> list[WaitingTableRow] | None:
    """One row while the table is open and a player sits at it. A rebuild has no entries."""
    match, listing = change.match, change.listing
    if change.only_actions:
        return None
    if match.status != "open":
        closed = change.after and _has(change, _CLOSINGS)
        return [] if closed or not change.entries else None
    if not any(seat.player for seat in match.seats):
        return []
    row = WaitingTableRow(
        match=match.id,
        game=match.game.slug,
        host=listing.creator,
        open_to_all=listing.invite is None and not listing.reserved,
        queue=listing.queue,
        created_at=match.created_at,
    )
    return [row]


def _has(change: Change, kinds: tuple[type, ...]) -> bool:
    return any(isinstance(entry.data, kinds) for entry in change.entries)


PROJECTIONS = [
    labels.PROJECTION,
    Projection(AdmissionRow, admissions, updates=("state", "open")),
    Projection(
        WaitingTableRow,
        waiting_table,
        updates=("game", "host", "open_to_all", "queue", "created_at"),
        complete=True,
    ),
]

"""The lobby's rows that are written with a commit."""

from events.lobby.models import AdmissionRow, WaitingTableRow
from events.match.records import MatchAbandoned, MatchStarted, MatchVoided, SeatLeft
from events.storage.changes import Change
from events.storage.projections import Projection

_CLOSINGS = (MatchStarted, MatchAbandoned, MatchVoided)


def admissions(change: Change) -> list[AdmissionRow] | None:
    """A new table's invitations, or the players who are kicked once a seat has been freed."""
    match, listing = change.match, change.listing
    if not listing.admissions or change.only_actions:
        return None
    if change.after and not any(isinstance(entry.data, SeatLeft) for entry in change.entries):
        return None
    alike = {"match": match.id, "host": listing.creator, "created_at": match.created_at}
    return [
        AdmissionRow(player=player, state=state, **alike)
        for player, state in listing.admissions.items()
        if state == "kicked" or not change.after
    ] or None


def waiting_table(change: Change) -> list[WaitingTableRow] | None:
    """One row while the table is open and a player sits at it. A rebuild has no entries."""
    match, listing = change.match, change.listing
    if change.only_actions:
        return None
    if match.status != "open":
        closed = change.after and any(isinstance(e.data, _CLOSINGS) for e in change.entries)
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


PROJECTIONS = [
    Projection(AdmissionRow, admissions, updates=("state",)),
    Projection(
        WaitingTableRow,
        waiting_table,
        updates=("game", "host", "open_to_all", "queue", "created_at"),
        complete=True,
    ),
]

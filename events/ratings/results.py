"""The results of a match between people, which are stored as pending with its commit."""

from events.match.access import Listing
from events.match.state import Match
from events.ratings.models import ResultRow
from events.storage.changes import Change
from events.storage.projections import Projection


def counts(match: Match, listing: Listing) -> bool:
    """Whether the match counts toward ratings, or still can."""
    return match.status not in ("abandoned", "voided") and _is_ratable(match, listing)


def _is_ratable(match: Match, listing: Listing) -> bool:
    if listing.imported or not listing.rated or match.forked_from or len(match.seats) < 2:
        return False
    return all(seat.control != "bot" for seat in match.seats)


def of(change: Change) -> list[ResultRow] | None:
    """None unless the match is rated. A voided one has its results, with no rank."""
    match = change.match
    if not match.over or match.ended_at is None or not _is_ratable(match, change.listing):
        return None
    players = [seat.player for seat in match.seats if seat.player]
    ranks = {standing.seat: standing.rank for standing in match.standings or ()}
    shared = {
        "match": match.id,
        "origin": match.id,
        "game": match.game.slug,
        "ended_at": match.ended_at,
    }
    return [
        ResultRow(player=player, rank=ranks.get(seat), **shared)
        for player, seat in sorted((player, seat) for seat, player in enumerate(players))
    ]


PROJECTION = Projection(ResultRow, of, updates=("game", "ended_at", "rank", "pending", "origin"))

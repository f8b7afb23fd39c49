"""Taking a player out of matches: all that go on if they are erased, the open ones if suspended."""

from events.engine import loop
from events.engine.commands import MatchCommand
from events.engine.loading import Stuck
from events.engine.results import Refused
from events.lobby import caps, tables
from events.match import oversight, seating
from events.match.access import Listing
from events.match.batch import Batch
from events.match.state import IN_PLAY
from events.storage.models import SeatRow


class Withdraw(MatchCommand, frozen=True):
    """A player leaves an open match, resigns from one in play, or voids their bots' match.

    An open table that they reserved for others is cancelled.
    """

    player: str

    def apply(self, batch: Batch, listing: Listing) -> None:
        match = batch.match
        seat = match.seat_of(self.player)
        if match.status == "open" and listing.reserved and listing.creator == self.player:
            seating.cancel(batch)
        elif seat is not None and match.status == "open":
            tables.leave(batch, listing, seat)
        elif seat is not None and match.status in IN_PLAY:
            seating.resign(batch, seat)
        elif match.status in IN_PLAY and all(each.control == "bot" for each in match.seats):
            oversight.void(batch, oversight.ERASURE)


class LeaveIfOpen(MatchCommand, frozen=True):
    player: str

    def apply(self, batch: Batch, listing: Listing) -> None:
        seat = batch.match.seat_of(self.player)
        if seat is not None and batch.match.status == "open":
            tables.leave(batch, listing, seat)


def leave_open_tables(player: str) -> None:
    """A table that can't be left just now keeps the seat, which its clock then plays."""
    seats = SeatRow.objects.filter(player=player, status="open").order_by("match")
    loop.submit([LeaveIfOpen(player, match_id=seat.match) for seat in seats])


def withdraw(player: str) -> None:
    """A match that is stuck is flagged, and must not keep an account alive."""
    commands = [Withdraw(player, match_id=found) for found in sorted(caps.live_matches(player))]
    for result in loop.submit(commands):
        if isinstance(result, Refused) and not isinstance(result.refusal, Stuck):
            raise result.refusal

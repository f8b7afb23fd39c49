"""Taking a player whose account is erased out of every match that goes on."""

from events.engine import loop
from events.engine.commands import MatchCommand
from events.engine.loading import Stuck
from events.engine.results import Refused
from events.match import seating
from events.match.access import Listing
from events.match.batch import Batch
from events.match.state import IN_PLAY
from events.storage.models import SeatRow


class Withdraw(MatchCommand, frozen=True):
    """A player leaves the match if it is open, and resigns if it is in play."""

    player: str

    def apply(self, batch: Batch, listing: Listing) -> None:
        seat = batch.match.seat_of(self.player)
        if seat is not None and batch.match.status == "open":
            seating.leave(batch, seat)
        elif seat is not None and batch.match.status in IN_PLAY:
            seating.resign(batch, seat)


def withdraw(player: str) -> None:
    """A match that is stuck is flagged, and must not keep an account alive."""
    seats = SeatRow.objects.filter(player=player, status__in=("open", *IN_PLAY))
    commands = [Withdraw(player, match_id=found) for found in seats.values_list("match", flat=True)]
    for result in loop.submit(commands):
        if isinstance(result, Refused) and not isinstance(result.refusal, Stuck):
            raise result.refusal

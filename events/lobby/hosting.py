"""What a host may do at an open table: kick a player, start with bots, or cancel.

Each is safe to repeat: once it has been done, it changes nothing and is not refused.
"""

import msgspec

from events.engine.commands import MatchCommand
from events.engine.results import Committed
from events.match import access, seating
from events.match.access import Caller, Listing
from events.match.batch import Batch
from events.match.invalid import invalid
from events.match.refusal import Refusal, require_status
from events.match.state import Match
from events.storage.changes import Change
from games.kit import Catalog

_ = Catalog(__file__)


def require_host(match: Match, listing: Listing, caller: Caller) -> None:
    access.require_visible(match, listing, caller)
    if caller.player is None or caller.player != listing.creator:
        raise Refusal(
            "forbidden",
            _("Only the table's host may do this."),
        )


class Kick(MatchCommand, frozen=True):
    """The host frees a player's seat, and that player can't join again."""

    caller: Caller
    player: str

    def decide(self, found: Committed | None) -> Change:
        change = super().decide(found)
        admissions = change.listing.admissions | {self.player: "kicked"}
        listing = msgspec.structs.replace(change.listing, admissions=admissions)
        return msgspec.structs.replace(change, listing=listing)

    def apply(self, batch: Batch, listing: Listing) -> None:
        require_host(batch.match, listing, self.caller)
        if listing.admissions.get(self.player) == "kicked":
            return
        require_status(batch.match, "open")
        if self.player == self.caller.player:
            raise invalid(
                "player",
                _("a host can't kick themselves: leave or cancel instead"),
            )
        seat = batch.match.seat_of(self.player)
        if seat is None:
            raise invalid(
                "player",
                _("no player with this id sits at the table"),
            )
        seating.leave(batch, seat)


class Start(MatchCommand, frozen=True):
    """The host gives the free seats to bots."""

    caller: Caller

    def apply(self, batch: Batch, listing: Listing) -> None:
        require_host(batch.match, listing, self.caller)
        if not batch.match.filled:
            seating.fill_with_bots(batch)


class Cancel(MatchCommand, frozen=True):
    """The host closes the table."""

    caller: Caller

    def apply(self, batch: Batch, listing: Listing) -> None:
        require_host(batch.match, listing, self.caller)
        if batch.match.status != "abandoned":
            seating.cancel(batch)

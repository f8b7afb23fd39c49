"""Who may sit at a table: reservations, kicks, declines and blocks."""

from collections.abc import Set

from events.engine import hints, loading, loop
from events.engine.commands import MatchCommand
from events.engine.results import Committed
from events.lobby.models import AdmissionRow
from events.match import access, seating
from events.match.access import Caller, Listing
from events.match.batch import Batch
from events.match.invalid import invalid
from events.match.refusal import Refusal, no_such_match, require_status
from events.match.state import Match
from events.storage import direct
from events.storage.models import ListingRow
from games.kit import Catalog

_ = Catalog(__file__)


def require_may_sit(match: Match, listing: Listing, caller: Caller, avoided: Set[str]) -> None:
    """The gate of a join. `avoided` are those whom the caller blocks, or who block the caller."""
    state = listing.admissions.get(caller.player or "")
    if state == "kicked":
        raise Refusal(
            "forbidden",
            _("The host has removed you from this table."),
        )
    if not access.is_welcome(match, listing, caller):
        raise no_such_match()
    if access.is_insider(match, listing, caller):
        return
    if listing.queue:
        raise Refusal(
            "forbidden",
            _("This table is entered only through quick play."),
        )
    if state == "declined":
        raise Refusal(
            "forbidden",
            _("You have declined the invitation to this table."),
        )
    if listing.reserved and state is None:
        why = _("This table is reserved for other players.")
        raise Refusal("not_found" if listing.invite else "forbidden", why)
    if listing.creator in avoided:
        raise Refusal(
            "forbidden",
            _("You can't sit at this host's tables."),
        )


def require_may_invite(players: Set[str], avoided: Set[str]) -> None:
    """The refusal doesn't say who blocks whom."""
    if players & avoided:
        raise Refusal(
            "forbidden",
            _("You can't reserve a table for one of these players."),
        )


def require_guest_and_seat(listing: Listing, free_seats: int) -> None:
    """A new table that is reserved needs someone to wait for, and a seat for them."""
    if listing.reserved and not listing.admissions:
        raise invalid("reserved", _("name a player other than yourself"))
    if listing.reserved and free_seats < 1:
        raise invalid("reserved", _("no seat is left for them: add a seat or remove a bot"))


class Decline(MatchCommand, frozen=True):
    """Check that a player may decline, and free their seat if they took one. Use `decline`."""

    caller: Caller

    def apply(self, batch: Batch, listing: Listing) -> None:
        match = batch.match
        access.require_visible(match, listing, self.caller)
        state = listing.admissions.get(self.caller.player or "")
        if state == "declined":
            return
        if state != "invited":
            raise Refusal(
                "forbidden",
                _("This table is not reserved for you."),
            )
        require_status(match, "open")
        if (seat := match.seat_of(self.caller.player)) is not None:
            seating.leave(batch, seat)


def decline(match_id: str, caller: Caller) -> Committed:
    """A reserved player gives their place up for good."""
    host = loop.run(Decline(caller, match_id=match_id)).listing.creator
    invitation = AdmissionRow.objects.filter(match=match_id, player=caller.player, state="invited")
    with direct.writing():
        if invitation.update(state="declined") and host:
            hints.send("inbox", [host])
    return loading.load(match_id)


def erase(player: str, _name: str) -> None:
    """Forget where a player was invited, declined or was kicked. Their tables stay reserved."""
    AdmissionRow.objects.filter(player=player).delete()
    hosted = ListingRow.objects.filter(creator=player).values("match")
    AdmissionRow.objects.filter(match__in=hosted).update(host=None)

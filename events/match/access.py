"""The gates: who may see a match, through whose eyes, and who may act on it."""

import hmac
from typing import Literal

import msgspec

from events.log import ids
from events.match.refusal import Refusal, no_such_match
from events.match.state import Match
from games.kit import SPECTATOR, Catalog, Viewer

_ = Catalog(__file__)

Admission = Literal["invited", "declined", "kicked"]


class Caller(msgspec.Struct, frozen=True):
    """Who is asking. `player` is None with no token, and an app's id with its key."""

    player: str | None = None
    operator: bool = False
    invite: str | None = None


class Listing(msgspec.Struct, frozen=True):
    """What is known of a match outside its log."""

    invite: str | None = None
    """None for a public match."""
    creator: str | None = None
    rematch: str | None = None
    imported: bool = False
    address: str | None = None
    """A keyed digest of the address that it was opened from."""
    rated: bool = True
    """False if its host asked that it stay out of ratings."""
    reserved: bool = False
    """Only its host and the players who are `invited` may sit."""
    queue: str | None = None
    """For a table of quick play, what its players asked for. It has no creator."""
    fills_with_bots: bool = False
    """When the table's time is up, bots take its free seats and it starts."""
    labels: str | None = None
    """The host's tags and metadata, as JSON."""
    admissions: dict[str, Admission] = {}
    """By player. A decline adds no event, so a remembered listing may lack it."""


def is_insider(match: Match, listing: Listing, caller: Caller) -> bool:
    """The creator and the players, who may pass the invite on."""
    if caller.player is None:
        return False
    return caller.player == listing.creator or match.seat_of(caller.player) is not None


def is_welcome(match: Match, listing: Listing, caller: Caller) -> bool:
    """May watch and join: anyone if the match is public, else insiders and the invited.

    An app may watch where one of its players sits.
    """
    if listing.invite is None or is_insider(match, listing, caller):
        return True
    if listing.admissions.get(caller.player or "") in ("invited", "declined"):
        return True
    if caller.player and not listing.imported and caller.player in _seated_apps(match):
        return True
    return hmac.compare_digest(listing.invite.encode(), (caller.invite or "").encode())


def _seated_apps(match: Match) -> set[str | None]:
    return {ids.app_of(seat.player) for seat in match.seats if seat.player}


def require_visible(match: Match, listing: Listing, caller: Caller) -> None:
    if not (caller.operator or is_welcome(match, listing, caller)):
        raise no_such_match()


def require_seat(match: Match, listing: Listing, caller: Caller) -> int:
    seat = match.seat_of(caller.player)
    if seat is None:
        require_visible(match, listing, caller)
        raise Refusal("not_seated", _("You have no seat in this match."))
    return seat


def require_operator(match: Match, listing: Listing, caller: Caller) -> str:
    """An operator with no seat in this match. Gives their id."""
    require_visible(match, listing, caller)
    if not caller.operator or caller.player is None:
        raise operators_only()
    if match.seat_of(caller.player) is not None:
        raise Refusal(
            "forbidden", _("You have a seat in this match: another operator must do this.")
        )
    return caller.player


def require_unveiled(match: Match, caller: Caller) -> None:
    """Others' eyes are for a match that is over, or an operator who has openly inspected it."""
    if not (match.over or (caller.operator and caller.player in match.inspectors)):
        raise Refusal(
            "forbidden",
            _(
                "Until the match is over, only an operator who has inspected it sees "
                "what is hidden."
            ),
        )


def viewer(match: Match, listing: Listing, caller: Caller, wanted: Viewer | None = None) -> Viewer:
    """The caller's own eyes, or the `wanted` ones."""
    require_visible(match, listing, caller)
    if wanted is not None:
        require_unveiled(match, caller)
        return wanted
    seat = match.seat_of(caller.player)
    return SPECTATOR if seat is None else seat


def operators_only() -> Refusal:
    return Refusal("forbidden", _("Only an operator may do this."))

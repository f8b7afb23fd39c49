"""Opening a fork: its terms, its seats and what it costs."""

import secrets
from collections.abc import Sequence

import msgspec

from events.engine.commands import Command
from events.engine.results import Committed
from events.limits.rates import Rate
from events.log import times
from events.log.ids import new_id
from events.match import seating
from events.match.access import Listing
from events.match.invalid import invalid
from events.match.positions import Position
from events.match.seating import Terms
from events.match.state import Match
from events.storage import history
from events.storage.changes import Change, IdempotencyKey
from games.kit import Catalog

_ = Catalog(__file__)

_OF_PLAYER = Rate("FORK_EVENTS", _("You have forked too many events."), strict=True)
_OF_ADDRESS = Rate(
    "FORK_EVENTS_PER_ADDRESS", _("Too many events were forked from this address."), strict=True
)


class Seating(msgspec.Struct, frozen=True):
    """Who sits down as a fork opens."""

    seat: int
    """That of the player who opens it."""
    bots: Sequence[int]
    entropy: str = ""


class Fork(Command, frozen=True):
    """The listing's creator opens a table at a position. Make it with `create`."""

    terms: Terms
    listing: Listing
    seated: Seating

    def decide(self, found: Committed | None) -> Change:
        batch = seating.create(self.match_id, secrets.token_bytes(32), self.terms, times.now())
        seating.take_seat(batch, self.seated.seat, self.listing.creator, self.seated.entropy)
        for seat in self.seated.bots:
            seating.take_seat(batch, seat, None)
        return Change.of(batch, self.listing)


def terms_at(parent: Match, turn_seconds: int | msgspec.UnsetType | None) -> Terms:
    """The parent's terms, at its present position. A clock of the fork's own has no bank."""
    terms = _terms(parent, Position.of(parent))
    if turn_seconds is msgspec.UNSET:
        return terms
    return msgspec.structs.replace(terms, turn_seconds=turn_seconds, bank_seconds=None)


def seating_at(parent: Match, seat: int | None, bots: int | None, entropy: str) -> Seating:
    """Who sits where. Bots take the seats that are out of the game, and then the last ones."""
    count = len(parent.seats)
    own = min(parent.waiting) if seat is None else seat
    if own >= count:
        raise invalid("seat", _("give a seat from 0 to {last}", last=count - 1))
    if bots is not None and bots >= count:
        raise invalid("bots", _("there is room for {room} at most", room=count - 1))
    out = parent.game.elimination_order(parent.table)
    others = sorted(set(range(count)) - {own}, key=lambda other: (other not in out, -other))
    return Seating(own, sorted(others[:bots]), entropy)


def create(
    terms: Terms, listing: Listing, seated: Seating, key: IdempotencyKey | None = None
) -> Fork:
    """The command that opens this fork, once its opener has paid for the events of its ancestry."""
    assert terms.position
    both = (_OF_ADDRESS, listing.address), (_OF_PLAYER, listing.creator)
    budgets = [(rate, who) for rate, who in both if who]
    for rate, who in budgets:
        rate.require(who, terms.position.inherited)
    for rate, who in budgets:
        rate.count(who, terms.position.inherited)
    return Fork(terms, listing, seated, match_id=new_id(), key=key)


def again(fork: Match, listing: Listing, entropy: str) -> Fork:
    """A fork's rematch: the same position and terms, with the opener and bots where they sat."""
    seat = fork.seat_of(listing.creator)
    assert fork.forked_from and seat is not None
    bots = [number for number, each in enumerate(fork.seats) if each.control == "bot"]
    position = history.position(fork.game, fork.edition, fork.forked_from)
    return create(_terms(fork, position), listing, Seating(seat, bots, entropy))


def _terms(match: Match, position: Position) -> Terms:
    return Terms(
        match.game,
        match.edition,
        match.options,
        len(match.seats),
        match.turn_seconds,
        bank_seconds=match.bank_seconds,
        undo=bool(match.undo),
        position=position,
    )

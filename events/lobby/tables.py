"""Opening a table, and taking or leaving a seat at it."""

import secrets
from collections.abc import Sequence, Set
from typing import Any

import msgspec

from events.engine.commands import Command, MatchCommand
from events.engine.results import Committed
from events.limits.bot_budget import Opener
from events.lobby import admission
from events.log import times
from events.log.ids import new_id
from events.match import access, seating
from events.match.access import Caller, Listing
from events.match.batch import Batch
from events.match.invalid import bad_document, invalid, typed
from events.match.refusal import no_such_match
from events.match.seating import Terms
from events.storage import editions
from events.storage.changes import Change, IdempotencyKey
from games.kit import BadDocument, Catalog, Game, Json
from games.kit.documents import canonical
from games.kit.registry import RulesVersion, UnknownGame, find, slugs, versions

_ = Catalog(__file__)


def chosen_game(slug: str, rules_version: RulesVersion | None) -> Game[Any]:
    """The rules that a request names. A refusal lists those that it could have named."""
    if slug not in slugs():
        raise invalid("game", _("choose one of {known}", known=", ".join(slugs())))
    try:
        return find(slug, rules_version)
    except UnknownGame:
        known = ", ".join([*(str(game.rules_version) for game in versions(find(slug))), "latest"])
        raise invalid("rules_version", _("choose one of {known}", known=known)) from None


def agree(
    slug: str,
    seats: int,
    turn_seconds: int | None,
    options: Json,
    edition: str | None,
    rules_version: RulesVersion | None = None,
    *,
    bank_seconds: int | None = None,
    undo: bool = False,
) -> Terms:
    """Check what a new match is to be played with."""
    game = chosen_game(slug, rules_version)
    if not game.min_seats <= seats <= game.max_seats:
        raise invalid(
            "seats",
            _(
                "{name} takes {min_seats} to {max_seats} seats",
                name=game.name,
                min_seats=game.min_seats,
                max_seats=game.max_seats,
            ),
        )
    if bank_seconds and turn_seconds is None:
        raise invalid(
            "bank_seconds",
            _("a bank needs a clock: set turn_seconds"),
        )
    try:
        filled = game.complete_options(
            typed(options, game.options_type, "options"), seats, turn_seconds
        )
    except BadDocument as error:
        raise bad_document("options", error) from None
    try:
        chosen = editions.choose(game, edition)
    except BadDocument as error:
        raise bad_document("edition", error) from None
    except editions.UnknownEdition:
        raise invalid("edition", _("{name} has no such edition", name=game.name)) from None
    plain = msgspec.json.decode(canonical(filled))
    return Terms(game, chosen, plain, seats, turn_seconds, bank_seconds=bank_seconds, undo=undo)


class Create(Command, frozen=True):
    """A new table, with players in its first seats and bots in its last. Make it with `create`."""

    terms: Terms
    listing: Listing
    players: Sequence[str]
    bots: int
    entropy: str = ""
    """That of its only player. With any, they sit down as a join does: after the bots."""

    def decide(self, found: Committed | None) -> Change:
        batch = seating.create(self.match_id, secrets.token_bytes(32), self.terms, times.now())
        for seat, player in enumerate(() if self.entropy else self.players):
            seating.take_seat(batch, seat, player)
        for seat in range(self.terms.seats - self.bots, self.terms.seats):
            seating.take_seat(batch, seat, None)
        if self.entropy:
            [player] = self.players
            seating.join(batch, player, self.entropy)
        return Change.of(batch, self.listing)


class Join(MatchCommand, frozen=True):
    """A player takes the first free seat."""

    caller: Caller
    entropy: str = ""
    avoided: Set[str] = frozenset()
    """The players whom the caller blocks, or who block the caller."""

    def apply(self, batch: Batch, listing: Listing) -> None:
        if self.caller.player is None:
            raise no_such_match()
        admission.require_may_sit(batch.match, listing, self.caller, self.avoided)
        seating.join(batch, self.caller.player, self.entropy)


class Leave(MatchCommand, frozen=True):
    """A player frees their seat before the start."""

    caller: Caller

    def apply(self, batch: Batch, listing: Listing) -> None:
        leave(batch, listing, access.require_seat(batch.match, listing, self.caller))


def leave(batch: Batch, listing: Listing, seat: int) -> None:
    """Free a seat. A table of quick play closes when its last player has left."""
    seating.leave(batch, seat)
    if listing.queue and not any(each.player for each in batch.match.seats):
        seating.cancel(batch)


def hosted_by(
    opener: Opener,
    *,
    private: bool = False,
    rated: bool = True,
    reserved: Set[str] | None = None,
    labels: str | None = None,
) -> Listing:
    """The listing of a new table. With `reserved`, only those players and its host may sit."""
    return Listing(
        invite=secrets.token_urlsafe(16) if private else None,
        creator=opener.player,
        address=opener.address,
        rated=rated,
        reserved=reserved is not None,
        labels=labels,
        admissions={player: "invited" for player in reserved or () if player != opener.player},
    )


def create(
    opener: Opener,
    terms: Terms,
    listing: Listing | None = None,
    *,
    bots: int = 0,
    join: bool = True,
    players: Sequence[str] | None = None,
    entropy: str = "",
    key: IdempotencyKey | None = None,
) -> Create:
    """The command that opens this table. Its edition is stored first, for the log to refer to.

    `players` are seated in place of the opener.
    """
    if players is None:
        players = [opener.player] if join and opener.player else []
    room = terms.seats - len(players)
    if bots > room:
        raise invalid("bots", _("there is room for {room} at most", room=room))
    if bots == terms.seats:
        opener.pay_for_opening()
    editions.store(terms.game, terms.edition)
    listing = listing or hosted_by(opener)
    return Create(terms, listing, players, bots, entropy, match_id=new_id(), key=key)

"""Opening a table, and taking or leaving a seat at it."""

import secrets
from typing import Any, ClassVar

import msgspec

from events.engine import loop
from events.engine.commands import Command, MatchCommand
from events.engine.results import Committed
from events.limits.bot_budget import Opener
from events.log import times
from events.log.ids import new_id
from events.match import access, seating
from events.match.access import Caller, Listing
from events.match.batch import Batch
from events.match.invalid import bad_document, invalid, typed
from events.match.refusal import no_such_match, wrong_status
from events.match.seating import Terms
from events.storage import direct, editions, reads
from events.storage.changes import Change, IdempotencyKey
from events.storage.models import ListingRow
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
    """A player opens a table, with bots in its last seats. Make it with `create`."""

    opener: Opener
    terms: Terms
    bots: int
    private: bool
    join: bool

    def decide(self, found: Committed | None) -> Change:
        batch = seating.create(self.match_id, secrets.token_bytes(32), self.terms, times.now())
        if self.join:
            seating.take_seat(batch, 0, self.opener.player)
        for seat in range(self.terms.seats - self.bots, self.terms.seats):
            seating.take_seat(batch, seat, None)
        invite = secrets.token_urlsafe(16) if self.private else None
        return Change.of(batch, Listing(invite, self.opener.player, address=self.opener.address))


class Join(MatchCommand, frozen=True):
    """A player takes the first free seat."""

    caller: Caller
    entropy: str = ""

    trusts_memory: ClassVar[bool] = True

    def apply(self, batch: Batch, listing: Listing) -> None:
        if self.caller.player is None or not access.is_welcome(batch.match, listing, self.caller):
            raise no_such_match()
        seating.join(batch, self.caller.player, self.entropy)


class Leave(MatchCommand, frozen=True):
    """A player frees their seat before the start."""

    caller: Caller

    def apply(self, batch: Batch, listing: Listing) -> None:
        seating.leave(batch, access.require_seat(batch.match, listing, self.caller))


def create(
    opener: Opener,
    terms: Terms,
    *,
    bots: int = 0,
    private: bool = False,
    join: bool = True,
    key: IdempotencyKey | None = None,
) -> Create:
    """The command that opens this table. Its edition is stored first, for the log to refer to."""
    room = terms.seats - join
    if bots > room:
        raise invalid("bots", _("there is room for {room} at most", room=room))
    if bots == terms.seats:
        opener.pay_for_opening()
    editions.store(terms.game, terms.edition)
    return Create(opener, terms, bots, private, join, match_id=new_id(), key=key)


def rematch(old: Committed, caller: Caller, opener: Opener) -> tuple[Committed, bool]:
    """Open the same table again, or join it if that is done. Says whether it was opened."""
    match = old.match
    access.require_seat(match, old.listing, caller)
    if not match.over:
        raise wrong_status(match)
    with direct.writing():
        row = ListingRow.objects.select_for_update().get(match=match.id)
        if row.rematch is None:
            game, seats, digest = match.game, len(match.seats), match.edition.digest
            terms = agree(
                game.slug,
                seats,
                match.turn_seconds,
                match.options,
                digest,
                game.rules_version,
                bank_seconds=match.bank_seconds,
                undo=match.undo is not None,
            )
            bots = sum(seat.control == "bot" for seat in match.seats)
            opened = loop.run(create(opener, terms, bots=bots, private=bool(row.invite)))
            row.rematch = opened.match.id
            row.save(update_fields=["rematch"])
            return opened, True
    invited = Caller(caller.player, invite=reads.listing(row.rematch).invite)
    return loop.run(Join(invited, match_id=row.rematch)), False

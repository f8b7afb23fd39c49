"""What a player can do to a match, each through the pipeline and behind its gate."""

import secrets
from collections.abc import Callable
from contextlib import suppress

import msgspec

from events.engine import pipeline
from events.engine.pipeline import Outcome
from events.log import times
from events.log.ids import new_id
from events.log.receipts import Click, Receipt
from events.match import access, play, seating
from events.match.access import Caller, Listing
from events.match.batch import Batch
from events.match.invalid import bad_document, invalid, typed
from events.match.records import ActionTaken
from events.match.refusal import Refusal, no_such_match, wrong_status
from events.match.seating import Terms
from events.match.state import IN_PLAY, Match
from events.proof import keyring
from events.storage import direct, editions, refusals
from events.storage.models import ListingRow, SeatRow
from events.storage.statements import IdempotencyKey
from games.kit import Action, BadDocument, Json
from games.kit.documents import canonical
from games.kit.registry import UnknownGame, find, slugs


def agree(
    slug: str, seats: int, turn_seconds: int | None, options: Json, edition: str | None
) -> Terms:
    """Check what a new match is to be played with."""
    try:
        game = find(slug)
    except UnknownGame:
        known = ", ".join(slugs())
        raise invalid("game", f"choose one of {known}", f"choisissez parmi {known}") from None
    if not game.min_seats <= seats <= game.max_seats:
        raise invalid(
            "seats",
            f"{game.name} takes {game.min_seats} to {game.max_seats} seats",
            f"{game.name} se joue de {game.min_seats} à {game.max_seats} sièges",
        )
    try:
        filled = game.complete_options(
            typed(options, game.options_type, "options"), seats, turn_seconds
        )
        chosen = editions.choose(game, edition)
    except BadDocument as error:
        raise bad_document("options", error) from None
    except editions.UnknownEdition:
        raise invalid(
            "edition", f"{game.name} has no such edition", f"{game.name} n'a pas cette édition"
        ) from None
    return Terms(game, chosen, msgspec.json.decode(canonical(filled)), seats, turn_seconds)


def create(
    creator: str,
    terms: Terms,
    *,
    bots: int = 0,
    private: bool = False,
    join: bool = True,
    once: IdempotencyKey | None = None,
) -> Outcome:
    room = terms.seats - join
    if bots > room:
        raise invalid(
            "bots", f"there is room for {room} at most", f"il y a de la place pour {room} au plus"
        )
    batch = seating.create(new_id(), secrets.token_bytes(32), terms, times.now())
    if join:
        seating.take_seat(batch, 0, creator)
    for seat in range(terms.seats - bots, terms.seats):
        seating.take_seat(batch, seat, None)
    invite = secrets.token_urlsafe(16) if private else None
    return pipeline.begin(batch, Listing(invite, creator), once)


def join(match_id: str, caller: Caller, entropy: str = "") -> Outcome:
    def command(batch: Batch, listing: Listing) -> None:
        if caller.player is None or not access.is_welcome(batch.match, listing, caller):
            raise no_such_match()
        seating.join(batch, caller.player, entropy)

    return pipeline.submit(match_id, command)


def from_seat(match_id: str, caller: Caller, do: Callable[[Batch, int], None]) -> Outcome:
    """Leave, resign or reclaim: `do` is that command of `seating`."""
    return pipeline.submit(
        match_id,
        lambda batch, listing: do(batch, access.require_seat(batch.match, listing, caller)),
    )


def act(
    match_id: str,
    caller: Caller,
    document: Json,
    prompt: int | None,
    once: IdempotencyKey | None = None,
) -> Outcome:
    """Play an action. If a seat's action is refused, that is noted, with when it arrived."""
    arrived_at = times.now()
    tried: tuple[Match, int, Action | None] | None = None

    def command(batch: Batch, listing: Listing) -> None:
        nonlocal tried
        seat = access.require_seat(batch.match, listing, caller)
        tried = batch.match, seat, None
        action = play.read_action(batch.match.game, document)
        tried = batch.match, seat, action
        play.act(batch, seat, action, prompt)

    try:
        return pipeline.submit(match_id, command, once)
    except Refusal as refusal:
        if tried:
            refusals.note(*tried, prompt, refusal, arrived_at)
        raise


def rematch(match_id: str, caller: Caller) -> tuple[Outcome, bool]:
    """Open the same table again, or join it if that is done. Says whether it was opened."""
    old = pipeline.load(match_id)
    match = old.match
    access.require_seat(match, old.listing, caller)
    if not match.over:
        raise wrong_status(match)
    assert caller.player is not None
    with direct.writing():
        row = ListingRow.objects.select_for_update().get(match=match_id)
        if row.rematch is None:
            seats, digest = len(match.seats), match.edition.digest
            terms = agree(match.game.slug, seats, match.turn_seconds, match.options, digest)
            bots = sum(seat.control == "bot" for seat in match.seats)
            opened = create(caller.player, terms, bots=bots, private=row.invite is not None)
            row.rematch = opened.match.id
            row.save(update_fields=["rematch"])
            return opened, True
    invite = pipeline.load(row.rematch).listing.invite
    return join(row.rematch, Caller(caller.player, invite=invite)), False


def withdraw(player: str) -> None:
    """Leave every open match, and resign from every one in play."""

    def command(batch: Batch, _: Listing) -> None:
        seat = batch.match.seat_of(player)
        if seat is not None and batch.match.status == "open":
            seating.leave(batch, seat)
        elif seat is not None and batch.match.status in IN_PLAY:
            seating.resign(batch, seat)

    seats = SeatRow.objects.filter(player=player, status__in=("open", *IN_PLAY))
    for match_id in list(seats.values_list("match", flat=True)):
        with suppress(pipeline.Stuck):  # It is flagged, and must not keep an account alive.
            pipeline.submit(match_id, command)


def receipt(outcome: Outcome) -> Receipt:
    """For a request's last event, or the match's if it added none; with its action, if any."""
    match, sign = outcome.match, keyring.signer().receipt
    if not outcome.entries:
        return sign(match.id, match.seq, match.hash)
    last = outcome.entries[-1]
    for entry in outcome.entries:
        if isinstance(entry.data, ActionTaken):
            click = Click(entry.seq, entry.data.seat, entry.data.action)
            return sign(match.id, last.seq, last.hash, action=click)
    return sign(match.id, last.seq, last.hash)

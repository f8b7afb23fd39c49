"""Commands on seats: opening and closing a table, joining, leaving, resigning and coming back."""

from typing import Any

import msgspec

from events.log import chain
from events.match import fold
from events.match.batch import Batch
from events.match.play import end_if_over
from events.match.positions import Position
from events.match.records import (
    MatchAbandoned,
    MatchCreated,
    MatchEnded,
    MatchFilled,
    MatchStarted,
    SeatLeft,
    SeatReclaimed,
    SeatResigned,
    SeatTaken,
)
from events.match.refusal import Refusal, require_status
from events.match.standings import RESIGNATION
from events.match.state import OPEN_SECONDS
from games.kit import Catalog, Edition, Game, Json

_ = Catalog(__file__)

MAX_EVENTS_WHILE_OPEN = 1000


class Terms(msgspec.Struct, frozen=True):
    """What a match is played with, all checked, and with the options' defaults filled in."""

    game: Game[Any]
    edition: Edition
    options: dict[str, Json]
    seats: int
    turn_seconds: int | None
    bank_seconds: int | None = None
    undo: bool = False
    open_seconds: int = OPEN_SECONDS
    position: Position | None = None
    """Where a fork begins."""


def create(match_id: str, secret: bytes, terms: Terms, now: int) -> Batch:
    created = MatchCreated(
        match=match_id,
        game=terms.game.slug,
        rules_version=terms.game.rules_version,
        edition=terms.edition.digest,
        seats=terms.seats,
        options=terms.options,
        turn_seconds=terms.turn_seconds,
        commitment=chain.commitment(secret),
        secret=secret.hex(),
        bank_seconds=terms.bank_seconds or msgspec.UNSET,
        undo=terms.undo or msgspec.UNSET,
        open_seconds=msgspec.UNSET if terms.open_seconds == OPEN_SECONDS else terms.open_seconds,
        forked_from=terms.position.origin if terms.position else msgspec.UNSET,
    )
    batch = Batch(fold.blank(created, terms.game, terms.edition, terms.position), now)
    batch.record(created)
    return batch


def take_seat(batch: Batch, seat: int, player: str | None, entropy: str = "") -> None:
    """Seat a player, or a bot. The last seat taken starts the match. A fork has no set-up."""
    match = batch.match
    require_status(match, "open")
    batch.record(SeatTaken(seat, player, entropy))
    if all(seat.control != "open" for seat in match.seats):
        batch.record(MatchStarted())
        set_up = iter(()) if match.forked_from else match.game.setup(match.table, batch.dice(0))
        batch.follow(set_up)
        end_if_over(batch)


def join(batch: Batch, player: str, entropy: str = "") -> None:
    match = batch.match
    if match.seat_of(player) is not None:
        return
    if player in match.inspectors:
        raise Refusal("forbidden", _("You have inspected this match, so you can't play in it."))
    require_status(match, "open", "playing", "paused")
    free = [number for number, seat in enumerate(match.seats) if seat.control == "open"]
    if not free:
        raise Refusal("match_full", _("Every seat is taken."))
    if match.seq >= MAX_EVENTS_WHILE_OPEN:
        raise Refusal(
            "wrong_status",
            _("Too many players have come and gone at this table. Open a new match."),
        )
    take_seat(batch, free[0], player, entropy)


def leave(batch: Batch, seat: int) -> None:
    require_status(batch.match, "open")
    batch.record(SeatLeft(seat))


def fill_with_bots(batch: Batch) -> None:
    """Give every free seat to a bot, which starts the match."""
    require_status(batch.match, "open")
    batch.record(MatchFilled())
    for number in [n for n, seat in enumerate(batch.match.seats) if seat.control == "open"]:
        take_seat(batch, number, None)


def cancel(batch: Batch) -> None:
    require_status(batch.match, "open")
    batch.record(MatchAbandoned(cancelled=True))


def resign(batch: Batch, seat: int) -> None:
    """A bot takes over, unless no player or only one seat is left: then the match ends."""
    match = batch.match
    if seat in match.resigned:
        return
    require_status(match, "playing", "paused")
    batch.record(SeatResigned(seat))
    staying = [seat for seat in match.seats if seat.control != "resigned"]
    if len(staying) <= 1 or all(seat.control == "bot" for seat in staying):
        batch.record(MatchEnded(RESIGNATION))


def reclaim(batch: Batch, seat: int) -> None:
    match = batch.match
    require_status(match, "playing", "paused")
    if seat in match.resigned:
        raise Refusal("forbidden", _("A seat that has resigned can't be taken back."))
    if match.seats[seat].control == "autopilot":
        batch.record(SeatReclaimed(seat))


def abandon_if_stale(batch: Batch) -> None:
    if batch.match.status == "open" and batch.now >= batch.match.closes_at:
        batch.record(MatchAbandoned())

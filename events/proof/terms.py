"""Reading from a log's first event what its match is played with."""

from functools import lru_cache
from typing import Any

import msgspec

from events.match import seating
from events.match.positions import Position
from events.match.records import MatchCreated
from events.match.state import (
    LARGEST_BANK_SECONDS,
    LONGEST_OPEN_SECONDS,
    LONGEST_TURN_SECONDS,
    OPEN_SECONDS,
)
from events.proof.commands import ImpossibleEvent
from games.kit import BadDocument, Catalog, Edition, Game, convert
from games.kit.documents import canonical

_ = Catalog(__file__)

LARGEST_EDITION = 1024 * 1024


def read_terms(
    game: Game[Any], edition: bytes, created: MatchCreated, position: Position | None
) -> seating.Terms:
    """What event 1 says that the match is played with, if a server would agree to it."""
    seats, seconds = created.seats, created.turn_seconds
    if not game.min_seats <= seats <= game.max_seats:
        raise ImpossibleEvent(
            _(
                "{name} takes {min_seats} to {max_seats} seats, not {seats}",
                name=game.name,
                min_seats=game.min_seats,
                max_seats=game.max_seats,
                seats=seats,
            )
        )
    if seconds is not None and not 1 <= seconds <= LONGEST_TURN_SECONDS:
        raise ImpossibleEvent(
            _(
                "a turn lasts 1 to {longest_turn_seconds:number} seconds, not {seconds}",
                longest_turn_seconds=LONGEST_TURN_SECONDS,
                seconds=seconds,
            )
        )
    bank = created.bank_seconds or None
    if bank is not None and not (seconds and 1 <= bank <= LARGEST_BANK_SECONDS):
        raise ImpossibleEvent(
            _(
                "a bank holds 1 to {most:number} seconds, and needs a turn clock",
                most=LARGEST_BANK_SECONDS,
            )
        )
    if len(edition) > LARGEST_EDITION:
        raise ImpossibleEvent(_("its edition is larger than the 1 MiB that a server takes"))
    try:
        options = convert(created.options, game.options_type)
        if not position:  # A fork keeps its parent's, whatever defaults its own clock would give.
            options = game.complete_options(options, seats, seconds)
    except BadDocument as error:
        raise ImpossibleEvent(
            _("its options are not those of {name} ({text})", name=game.name, text=error.text)
        ) from None
    try:
        checked = _read_edition(game, edition)
    except BadDocument as error:
        raise ImpossibleEvent(
            _("its edition is not one of {name} ({text})", name=game.name, text=error.text)
        ) from None
    wait = OPEN_SECONDS if created.open_seconds is msgspec.UNSET else created.open_seconds
    if not 1 <= wait <= LONGEST_OPEN_SECONDS:
        raise ImpossibleEvent(_("no table stays open for {wait} seconds", wait=wait))
    plain = msgspec.json.decode(canonical(options))
    return seating.Terms(
        game,
        checked,
        plain,
        seats,
        seconds,
        bank_seconds=bank,
        undo=bool(created.undo),
        open_seconds=wait,
        position=position,
    )


@lru_cache(maxsize=16)
def _read_edition(game: Game[Any], text: bytes) -> Edition:
    return game.read_edition(msgspec.json.decode(text))

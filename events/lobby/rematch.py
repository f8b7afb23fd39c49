"""The next match at the same table."""

from collections.abc import Set

import msgspec

from events.blocks import blocking
from events.engine import loading, loop
from events.engine.results import Committed
from events.forks import forking
from events.limits.bot_budget import Opener
from events.lobby import admission, tables
from events.match import access
from events.match.access import Caller
from events.match.invalid import invalid
from events.match.refusal import wrong_status
from events.match.seating import Terms
from events.match.state import Match
from events.storage import direct, reads
from events.storage.models import ListingRow
from games.kit import Catalog

_ = Catalog(__file__)


def standing(rematch: str | None) -> str | None:
    """This rematch's id, unless its table closed before it started: another then replaces it."""
    if rematch is None:
        return None
    match = loading.load(rematch).match
    return None if match.over and not _started(match) else rematch


def players(old: Committed) -> list[str]:
    """Those who sat at a table and, if it never started, those who were still invited."""
    seated = [seat.player for seat in old.match.seats if seat.player]
    invited = [player for player, state in old.listing.admissions.items() if state == "invited"]
    return seated if _started(old.match) else seated + invited


def open_or_join(
    old: Committed, caller: Caller, opener: Opener, reserved: Set[str] | None, entropy: str
) -> tuple[Committed, bool]:
    """Open the same table again, or join it if that is done. Says whether it was opened.

    A fork is played again from its first position.
    """
    match = old.match
    access.require_seat(match, old.listing, caller)
    if not match.over:
        raise wrong_status(match)
    avoided = blocking.avoided_by(caller.player or "")
    with direct.writing():
        row = ListingRow.objects.select_for_update().get(match=match.id)
        if (rematch := standing(row.rematch)) is None:
            admission.require_may_invite(reserved or set(), avoided)
            private = bool(row.invite)
            listing = tables.hosted_by(opener, private=private, rated=row.rated, reserved=reserved)
            bots = sum(seat.control == "bot" for seat in match.seats)
            if listing.reserved and not listing.admissions and len(match.seats) - bots > 1:
                raise invalid(
                    "reserve",
                    _("that match has no other player to reserve a seat for"),
                )
            opened = loop.run(
                forking.again(match, listing, entropy)
                if match.forked_from
                else tables.create(opener, _terms(match), listing, bots=bots, entropy=entropy)
            )
            row.rematch = opened.match.id
            row.save(update_fields=["rematch"])
            return opened, True
    invited = Caller(caller.player, invite=reads.listing(rematch).invite)
    return loop.run(tables.Join(invited, entropy, avoided, match_id=rematch)), False


def _started(match: Match) -> bool:
    """The dice are seeded at the start."""
    return bool(match.seed)


def _terms(match: Match) -> Terms:
    """The old match's, checked again. The new table stays open for the usual time."""
    game, seats, digest = match.game, len(match.seats), match.edition.digest
    terms = tables.agree(
        game.slug, seats, match.turn_seconds, match.options, digest, game.rules_version
    )
    return msgspec.structs.replace(terms, bank_seconds=match.bank_seconds, undo=bool(match.undo))

"""Quick play: seating a player with others who asked for the same table.

Those who ask for the same take turns under one lock, so no two of them open a table at once.
"""

from statistics import fmean

import msgspec

from events.blocks import blocking
from events.engine import loading, loop
from events.engine.commands import MatchCommand, OnlyIfRepeated
from events.engine.results import Committed, Refused
from events.limits import rates
from events.limits.bot_budget import Opener
from events.lobby import caps, tables
from events.lobby.models import WaitingTableRow
from events.log import ids, times
from events.match import seating
from events.match.access import Listing
from events.match.batch import Batch
from events.match.refusal import no_such_match
from events.ratings.models import RatingRow
from events.storage import direct, reads
from events.storage.changes import IdempotencyKey
from events.storage.models import IdempotencyRecord, SeatRow

SHORTEST_WAIT = 600
"""Seconds for which a table waits to be filled, or one turn clock if that is longer."""

_MOST_COMPARED = 50
_NEWCOMER = 0
"""The points of a player who has no rating."""


class Wish(msgspec.Struct, frozen=True):
    """What a player asks for. Only equal wishes share a table, and programs have their own."""

    game: str
    seats: int
    turn_seconds: int
    bots_after_seconds: int | None


class _Sit(MatchCommand, frozen=True):
    """A player takes the seat that quick play found."""

    player: str
    entropy: str

    def apply(self, batch: Batch, listing: Listing) -> None:
        seating.join(batch, self.player, self.entropy)


def seat(
    player: str, wish: Wish, entropy: str, address: str | None, key: IdempotencyKey | None
) -> Committed:
    """The table at which the player already waits, else the nearest in rating, else a new one."""
    terms = _terms(wish)
    alike = *msgspec.structs.astuple(wish), terms.game.rules_version, ids.is_bot(player)
    queue, avoided = msgspec.json.encode(alike).decode(), blocking.avoided_by(player)
    with direct.writing():
        direct.lock(f"quick-play.{queue}")
        if key and reads.matches_and_keys([], [key])[1]:
            return loop.run(OnlyIfRepeated.of(key, no_such_match()))
        rates.SEAT_CHANGES.spend(player)
        waiting = _waiting(queue)
        for match_id, players in waiting.items():
            if player in players:
                return _remember(loading.load(match_id), key)
        caps.require_room_for_match(player)
        allowed = {table: there for table, there in waiting.items() if not there & avoided}
        for match_id in _nearest_first(allowed, player, wish.game):
            # It is refused if bots have just filled the table, or its last player has just left.
            [result] = loop.submit([_Sit(player, entropy, match_id=match_id, key=key)])
            if not isinstance(result, Refused):
                return result
        rates.NEW_MATCHES.spend(player)
        fills = wish.bots_after_seconds is not None
        listing = Listing(address=address, queue=queue, fills_with_bots=fills)
        return loop.run(
            tables.create(Opener(player, address), terms, listing, entropy=entropy, key=key)
        )


def _terms(wish: Wish) -> seating.Terms:
    terms = tables.agree(wish.game, wish.seats, wish.turn_seconds, {}, None, "latest")
    wait = wish.bots_after_seconds or max(SHORTEST_WAIT, wish.turn_seconds)
    return msgspec.structs.replace(terms, open_seconds=wait, undo=True)


def _waiting(queue: str) -> dict[str, set[str]]:
    """Who sits at each of the queue's tables, the oldest first. Only blocks make it several."""
    rows = WaitingTableRow.objects.filter(queue=queue).order_by("created_at", "match")
    waiting: dict[str, set[str]] = {found: set() for found in rows.values_list("match", flat=True)}
    seats = SeatRow.objects.filter(match__in=list(waiting), status="open")
    for match_id, player in seats.values_list("match", "player"):
        waiting[match_id].add(player)
    return {match_id: players for match_id, players in waiting.items() if players}


def _nearest_first(waiting: dict[str, set[str]], player: str, game: str) -> list[str]:
    """These tables, by how far the mean rating of their players is from this player's."""
    oldest = list(waiting)[:_MOST_COMPARED]
    if len(oldest) < 2:
        return oldest
    everyone = {player}.union(*(waiting[match_id] for match_id in oldest))
    rated = RatingRow.objects.filter(game=game, player__in=everyone).values_list("player", "points")
    points = dict.fromkeys(everyone, _NEWCOMER) | dict(rated)
    return sorted(
        oldest, key=lambda m: abs(fmean(map(points.__getitem__, waiting[m])) - points[player])
    )


def _remember(found: Committed, key: IdempotencyKey | None) -> Committed:
    """Record the key of a request that added no event: its repeat must not take a second seat."""
    if key:
        match = found.match
        record = IdempotencyRecord(
            key.key,
            key.request,
            match.id,
            first_seq=match.seq + 1,
            last_seq=match.seq,
            at=times.now(),
        )
        IdempotencyRecord.objects.bulk_create([record], ignore_conflicts=True)
    return found

"""Finding matches: the lobby and a player's inbox, the newest first."""

import msgspec
from django.db.models import Exists, F, OuterRef, Q, Subquery

from events.match.state import Status
from events.storage import direct
from events.storage.models import MatchRow, SeatRow

Position = tuple[int, str]
"""A match's place in the order: when it was created, and its id."""

Turn = tuple[str, str, int]
"""A player, a match that waits for them, and its `seq`."""

_TURNS = f"""
    SELECT s.player, m.id, m.seq FROM projected_seat s JOIN projected_match m ON m.id = s."match"
    WHERE s.player {direct.AMONG} AND s.status = 'playing' AND (m.waiting >> s.seat) & 1 = 1
"""


class Search(msgspec.Struct, frozen=True):
    game: str | None = None
    status: Status | None = None
    player: str | None = None
    """Their matches, the private ones too. With no player, the public ones."""
    my_turn: bool = False


def find(search: Search, before: Position | None, limit: int) -> list[Position]:
    return _own(search, before, limit) if search.player else _public(search, before, limit)


def turns(players: list[str]) -> set[Turn]:
    """All their inboxes, in one read."""
    return set(direct.fetch(_TURNS, (direct.among(players),))) if players else set()


def _public(search: Search, before: Position | None, limit: int) -> list[Position]:
    rows = MatchRow.objects.filter(public=True)
    if search.game:
        rows = rows.filter(game=search.game)
    if search.status:
        rows = rows.filter(status=search.status)
    if before:
        rows = rows.filter(_earlier(before, "id"))
    return list(rows.order_by("-created_at", "-id").values_list("created_at", "id")[:limit])


def _own(search: Search, before: Position | None, limit: int) -> list[Position]:
    seats = SeatRow.objects.filter(player=search.player)
    match = MatchRow.objects.filter(id=OuterRef("match"))
    if search.status:
        seats = seats.filter(status=search.status)
    if search.game:
        seats = seats.filter(Exists(match.filter(game=search.game)))
    if search.my_turn:
        bit = Subquery(match.values("waiting")).bitrightshift(F("seat")).bitand(1)
        seats = seats.alias(prompted=bit).filter(status="playing", prompted=1)
    if before:
        seats = seats.filter(_earlier(before, "match"))
    return list(seats.order_by("-created_at", "-match").values_list("created_at", "match")[:limit])


def _earlier(position: Position, id_field: str) -> Q:
    created_at, match_id = position
    tied = Q(**{f"{id_field}__lt": match_id})
    return Q(created_at__lte=created_at) & (Q(created_at__lt=created_at) | tied)

"""Finding matches: the lobby and a player's inbox, the newest first."""

from collections.abc import Iterator, Set
from typing import Any

import msgspec
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery

from events.forks.models import ForkRow
from events.lobby import invitations
from events.lobby.models import AdmissionRow, TagRow, WaitingTableRow
from events.match.state import Status
from events.storage import direct
from events.storage.models import ListingRow, MatchRow, SeatRow

Position = tuple[int, str]
"""A match's place in the order: when it was created, and its id."""

Turn = tuple[str, str, int]
"""A player, a match that waits for them, and its `seq`."""

MOST_JOINABLE_OF_A_HOST = 3

_TURNS = f"""
    SELECT s.player, m.id, m.seq FROM projected_seat s JOIN projected_match m ON m.id = s."match"
    WHERE s.player {direct.AMONG} AND s.status = 'playing' AND (m.waiting >> s.seat) & 1 = 1
"""


class Search(msgspec.Struct, frozen=True):
    """A match must meet all of it. With none of its flags, the public matches are searched."""

    game: str | None = None
    status: Status | None = None
    player: str | None = None
    """Who is asking. Every flag but `joinable` needs one."""
    avoided: Set[str] = frozenset()
    """The hosts whose tables this player can't join."""
    mine: bool = False
    my_turn: bool = False
    joinable: bool = False
    invited: bool = False
    hosted: bool = False
    forks: bool = False
    """Other people's forks are searched too."""
    tag: str | None = None
    """With `hosted`."""


def find(search: Search, before: Position | None, limit: int) -> list[Position]:
    sources = list(_sources(search))
    if not sources:
        return _public(search, before, limit)
    rows, *others = sources
    for other in others:
        rows = rows.filter(Exists(other.filter(match=OuterRef("match"))))
    if wanted := _columns(search):
        rows = rows.filter(Exists(MatchRow.objects.filter(id=OuterRef("match"), **wanted)))
    if before:
        rows = rows.filter(_earlier(before, "match"))
    return list(rows.order_by("-created_at", "-match").values_list("created_at", "match")[:limit])


def turns(players: list[str]) -> set[Turn]:
    """All their inboxes, in one read."""
    return set(direct.fetch(_TURNS, (direct.among(players),))) if players else set()


def _sources(search: Search) -> Iterator[QuerySet[Any]]:
    """For each flag, rows that have a `match` and its `created_at`; the likely fewest first."""
    if search.invited:
        yield invitations.unanswered([search.player or ""]).exclude(host__in=search.avoided)
    if search.joinable:
        yield _joinable(search)
    if search.mine or search.my_turn:
        yield _seats(search)
    if search.tag:
        yield TagRow.objects.filter(host=search.player, tag=search.tag)
    elif search.hosted:
        yield ListingRow.objects.filter(creator=search.player)


def _columns(search: Search) -> dict[str, str]:
    given = {"game": search.game, "status": search.status}
    return {name: value for name, value in given.items() if value}


def _public(search: Search, before: Position | None, limit: int) -> list[Position]:
    rows = MatchRow.objects.filter(public=True, **_columns(search))
    if not search.forks:
        rows = rows.filter(~_is_fork("id"))
    if before:
        rows = rows.filter(_earlier(before, "id"))
    return list(rows.order_by("-created_at", "-id").values_list("created_at", "id")[:limit])


def _seats(search: Search) -> QuerySet[SeatRow]:
    seats = SeatRow.objects.filter(player=search.player)
    if search.status:
        seats = seats.filter(status=search.status)
    if search.my_turn:
        waiting = MatchRow.objects.filter(id=OuterRef("match")).values("waiting")
        bit = Subquery(waiting).bitrightshift(F("seat")).bitand(1)
        return seats.alias(prompted=bit).filter(status="playing", prompted=1)
    return seats


def _joinable(search: Search) -> QuerySet[WaitingTableRow]:
    """The tables at which the player may sit, but only the newest of each host."""
    tables = WaitingTableRow.objects.filter(queue=None)
    if search.game:
        tables = tables.filter(game=search.game)
    if not search.forks:
        tables = tables.filter(~_is_fork("match") | Q(host=search.player or ""))
    if search.player is None:
        tables = tables.filter(open_to_all=True)
    else:
        theirs = {"match": OuterRef("match"), "player": search.player}
        admission = AdmissionRow.objects.filter(**theirs)
        tables = tables.filter(
            Q(open_to_all=True) & ~Exists(admission)
            | Q(host=search.player)
            | Exists(admission.filter(state="invited")),
            ~Exists(SeatRow.objects.filter(status="open", **theirs)),
        ).exclude(host__in=search.avoided)
    moment = OuterRef("created_at")
    newer = tables.filter(
        Q(created_at__gt=moment) | Q(match__gt=OuterRef("match")),
        host=OuterRef("host"),
        created_at__gte=moment,
    )
    return tables.filter(~Exists(newer[MOST_JOINABLE_OF_A_HOST - 1 :]))


def _is_fork(id_field: str) -> Exists:
    return Exists(ForkRow.objects.filter(match=OuterRef(id_field)))


def _earlier(position: Position, id_field: str) -> Q:
    created_at, match_id = position
    tied = Q(**{f"{id_field}__lt": match_id})
    return Q(created_at__lte=created_at) & (Q(created_at__lt=created_at) | tied)

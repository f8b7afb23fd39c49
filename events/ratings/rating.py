"""Ratings: a projection of the matches between people, in order of end time and then match id.

Each result holds its player's totals after that match. A result that is new, amended or voided is
`pending`; rating it makes the player's next result pending in turn, so a change to an old match
reaches exactly the ratings that depend on it, and the order of the work doesn't matter.
"""

import math
import time
from functools import cache
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from events.clocks.models import Heartbeat
from events.log import times
from events.match.state import Match
from events.ratings.models import RatingRow, ResultRow
from events.storage import direct
from events.storage.models import ListingRow

# Without the ORM, which would make rating a match cost as much as a dozen of its actions.
_OWN = """
    SELECT "match", pending, mu, sigma, played, won FROM projected_result
    WHERE player = %s AND game = %s AND (ended_at, "match")
"""
_PREVIOUS = f'{_OWN} < (%s, %s) ORDER BY ended_at DESC, "match" DESC LIMIT 1'
_FOLLOWING = f'{_OWN} > (%s, %s) ORDER BY ended_at, "match" LIMIT 1'
_SETTLE = """
    UPDATE projected_result SET pending = false, mu = %s, sigma = %s, played = %s, won = %s
    WHERE "match" = %s AND player = %s
"""
_UNSETTLE = 'UPDATE projected_result SET pending = true WHERE "match" = %s AND player = %s'
_PUBLISH = """
    INSERT INTO projected_rating (player, game, points, mu, sigma, played, won)
    VALUES (%s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (player, game) DO UPDATE SET points = excluded.points, mu = excluded.mu,
        sigma = excluded.sigma, played = excluded.played, won = excluded.won
"""


class Totals(NamedTuple):
    mu: float = 25.0
    sigma: float = 25 / 3
    played: int = 0
    won: int = 0

    @classmethod
    def of(cls, row: ResultRow | RatingRow) -> "Totals":
        return cls(row.mu, row.sigma, row.played, row.won)

    @property
    def points(self) -> int:
        """In thousandths, a skill that the player very probably has at least."""
        return round(1000 * (self.mu - 3 * self.sigma))

    def is_close(self, other: "Totals") -> bool:
        return all(map(math.isclose, self, other))


class _Neighbour(NamedTuple):
    match: str
    pending: bool
    totals: Totals


def note(match: Match) -> None:
    """In the transaction that scores, amends, voids or rebuilds a match."""
    if rows := _results(match):
        ResultRow.objects.bulk_create(
            rows,
            update_conflicts=True,
            unique_fields=["match", "player"],
            update_fields=["game", "ended_at", "rank", "pending"],
        )


def any_pending() -> bool:
    return bool(direct.fetch("SELECT 1 FROM projected_result WHERE pending LIMIT 1"))


def catch_up(seconds: float = math.inf) -> None:
    """Rate pending matches, the earliest first, each in a transaction of its own."""
    until = time.monotonic() + seconds
    pending = ResultRow.objects.filter(pending=True).order_by("ended_at", "match")
    while time.monotonic() < until and any_pending():
        _model()  # Its import must not count as idling inside the transaction.
        with direct.writing():
            _take_turn()
            if match_id := pending.values_list("match", flat=True).first():
                _rate(match_id)
        direct.let_others_write()


def agree_with(match: Match) -> bool:
    """Do this match's results follow from its log, and from its players' results before it?"""
    if _agree_with(match):
        return True
    with direct.writing():  # A worker may have been in the middle of it.
        _take_turn()
        return _agree_with(match)


def unfounded() -> QuerySet[RatingRow]:
    """Ratings that no result stands behind."""
    results = ResultRow.objects.filter(player=OuterRef("player"), game=OuterRef("game"))
    return RatingRow.objects.exclude(Exists(results))


def _results(match: Match) -> list[ResultRow]:
    """A voided match keeps its rows, with no rank, so that its players are rated again."""
    players = [seat.player for seat in match.seats if seat.player]
    if not match.over or match.ended_at is None or not 2 <= len(players) == len(match.seats):
        return []
    if ListingRow.objects.filter(match=match.id, imported=True).exists():
        return []
    ranks = {standing.seat: standing.rank for standing in match.standings or ()}
    game, ended_at = match.game.slug, match.ended_at
    return [
        ResultRow(match=match.id, player=player, game=game, ended_at=ended_at, rank=ranks.get(seat))
        for player, seat in sorted((player, seat) for seat, player in enumerate(players))
    ]


def _take_turn() -> None:
    """One rater at a time."""
    Heartbeat.objects.select_for_update().get_or_create(role="rater", defaults={"at": times.now()})


def _rate(match_id: str) -> None:
    rows = list(ResultRow.objects.select_for_update().filter(match=match_id).order_by("player"))
    for row, totals in zip(rows, _after(rows), strict=True):
        direct.fetch(_SETTLE, (*totals, row.match, row.player))
        if following := _neighbour(_FOLLOWING, row):
            direct.fetch(_UNSETTLE, (following.match, row.player))
        else:
            direct.fetch(_PUBLISH, (row.player, row.game, totals.points, *totals))


def _after(rows: list[ResultRow]) -> list[Totals]:
    previous = [_neighbour(_PREVIOUS, row) for row in rows]
    before = [found.totals if found else Totals() for found in previous]
    ranks = [row.rank for row in rows]
    if None in ranks:
        return before
    model = _model()
    teams = model.rate([[model.rating(old.mu, old.sigma)] for old in before], ranks=ranks)
    return [
        Totals(new.mu, new.sigma, old.played + 1, old.won + (rank == 1))
        for [new], old, rank in zip(teams, before, ranks, strict=True)
    ]


def _agree_with(match: Match) -> bool:
    def facts(rows: list[ResultRow]) -> list[tuple[Any, ...]]:
        return sorted((row.player, row.game, row.ended_at, row.rank) for row in rows)

    rows = list(ResultRow.objects.filter(match=match.id).order_by("player"))
    if facts(rows) != facts(_results(match)):
        return False
    previous = [_neighbour(_PREVIOUS, row) for row in rows]
    if not rows or any(row.pending for row in rows) or any(p and p.pending for p in previous):
        return True
    for row, totals in zip(rows, _after(rows), strict=True):
        if not totals.is_close(Totals.of(row)):
            return False
        if _neighbour(_FOLLOWING, row) is None:
            latest = RatingRow.objects.filter(game=row.game, player=row.player).first()
            if not (
                latest and totals.is_close(Totals.of(latest)) and latest.points == totals.points
            ):
                return False
    return True


def _neighbour(statement: str, row: ResultRow) -> _Neighbour | None:
    """The same player's `_PREVIOUS` or `_FOLLOWING` result in that game."""
    place = (row.player, row.game, row.ended_at, row.match)
    for match_id, pending, *totals in direct.fetch(statement, place):
        return _Neighbour(match_id, pending, Totals(*totals))
    return None


@cache
def _model() -> Any:
    from openskill.models import PlackettLuce  # Slow to import, and servers seldom need it.

    return PlackettLuce()

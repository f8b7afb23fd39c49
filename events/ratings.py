"""Ratings: a projection of the matches between people, in order of end time and then match id.

Each result holds its player's totals after that match. A result that is new, amended or voided is
`pending`; rating it makes the player's next result pending in turn, so a change to an old match
reaches exactly the ratings that depend on it, and the order of the work doesn't matter.
"""

import math
import time
from functools import cache
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from events.log import times
from events.match.state import Match
from events.models import Heartbeat, ListingRow, RatingRow, ResultRow
from events.storage import direct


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
        ResultRow.objects.filter(pk=row.pk).update(pending=False, **totals._asdict())
        if following := _following(row):
            ResultRow.objects.filter(pk=following.pk).update(pending=True)
        else:
            latest = RatingRow(game=row.game, player=row.player, points=totals.points)
            latest.mu, latest.sigma, latest.played, latest.won = totals
            latest.save()


def _after(rows: list[ResultRow]) -> list[Totals]:
    before = [Totals.of(previous) if (previous := _previous(row)) else Totals() for row in rows]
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
    previous = filter(None, map(_previous, rows))
    if not rows or any(row.pending for row in (*rows, *previous)):
        return True
    for row, totals in zip(rows, _after(rows), strict=True):
        if not totals.is_close(Totals.of(row)):
            return False
        if _following(row) is None:
            latest = RatingRow.objects.filter(game=row.game, player=row.player).first()
            if not (
                latest and totals.is_close(Totals.of(latest)) and latest.points == totals.points
            ):
                return False
    return True


def _previous(row: ResultRow) -> ResultRow | None:
    earlier = Q(ended_at__lt=row.ended_at) | Q(match__lt=row.match)
    own = ResultRow.objects.filter(earlier, player=row.player, game=row.game)
    return own.filter(ended_at__lte=row.ended_at).order_by("-ended_at", "-match").first()


def _following(row: ResultRow) -> ResultRow | None:
    later = Q(ended_at__gt=row.ended_at) | Q(match__gt=row.match)
    own = ResultRow.objects.filter(later, player=row.player, game=row.game)
    return own.filter(ended_at__gte=row.ended_at).order_by("ended_at", "match").first()


@cache
def _model() -> Any:
    from openskill.models import PlackettLuce  # Slow to import, and servers seldom need it.

    return PlackettLuce()

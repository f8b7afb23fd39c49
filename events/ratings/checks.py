"""Comparing the stored results and ratings with what the log gives, for `turnlog rebuild`."""

from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from events.match.state import Match
from events.ratings import results
from events.ratings.models import RatingRow, ResultRow
from events.ratings.rating import lock
from events.ratings.totals import Totals, following, previous, totals_after
from events.storage import direct, reads
from events.storage.changes import Change


def agree_with(match: Match) -> bool:
    """Do this match's results follow from its log, and from its players' results before it?"""
    if _agree_with(match):
        return True
    with direct.writing():  # A worker may have been in the middle of it.
        lock()
        return _agree_with(match)


def unfounded() -> QuerySet[RatingRow]:
    """The ratings of players who have no result in that game."""
    own = ResultRow.objects.filter(player=OuterRef("player"), game=OuterRef("game"))
    return RatingRow.objects.exclude(Exists(own))


def _agree_with(match: Match) -> bool:
    def facts(rows: list[ResultRow]) -> list[tuple[Any, ...]]:
        return sorted((row.player, row.game, row.ended_at, row.rank) for row in rows)

    rows = list(ResultRow.objects.filter(match=match.id).order_by("player"))
    if facts(rows) != facts(results.of(Change(match, reads.listing(match.id))) or []):
        return False
    before = map(previous, rows)
    if not rows or any(row.pending for row in rows) or any(p and p.pending for p in before):
        return True
    for row, totals in zip(rows, totals_after(rows), strict=True):
        if not totals.is_close(Totals.of(row)):
            return False
        if following(row) is None:
            latest = RatingRow.objects.filter(game=row.game, player=row.player).first()
            if not (
                latest and totals.is_close(Totals.of(latest)) and latest.points == totals.points
            ):
                return False
    return True

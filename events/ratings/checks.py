"""Comparing the stored results and ratings with what the log gives, for `turnlog rebuild`."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from events.match.state import Match
from events.ratings import conduct, participation, results
from events.ratings.models import RatingRow, ResultRow
from events.ratings.participation import Participation
from events.ratings.rating import lock
from events.ratings.totals import Result, Totals, neighbours, results_of, totals_after
from events.storage import direct, reads
from events.storage.changes import Change


def agree_with(match: Match) -> bool:
    """Do this match's results follow from its log, and from its players' results before it?"""
    parts = participation.read(match.id) if match.status == "finished" else {}
    stored = conduct.stored(match.id)
    if any(stored.get(player) not in (None, part) for player, part in parts.items()):
        return False
    if _agree_with(match, parts):
        return True
    with direct.writing():  # A worker may have been in the middle of it.
        lock()
        return _agree_with(match, parts)


def unfounded() -> QuerySet[RatingRow]:
    """The ratings of players who have no result in that game."""
    own = ResultRow.objects.filter(player=OuterRef("player"), game=OuterRef("game"))
    return RatingRow.objects.exclude(Exists(own))


def _agree_with(match: Match, parts: dict[str, Participation]) -> bool:
    def facts(rows: Sequence[Result | ResultRow]) -> list[tuple[Any, ...]]:
        return sorted((row.player, row.game, row.ended_at, row.rank) for row in rows)

    rows = results_of(match.id)
    if facts(rows) != facts(results.of(Change(match, reads.listing(match.id))) or []):
        return False
    if not rows:
        return True
    previous, following = neighbours(rows)
    if not all(each.settled for each in (*rows, *previous) if each):
        return True
    after = totals_after(rows, previous, parts)
    return all(
        totals.is_close(row.totals) and change == row.change and (later or _is_shown(row, totals))
        for row, (totals, change), later in zip(rows, after, following, strict=True)
    )


def _is_shown(result: Result, totals: Totals) -> bool:
    shown = RatingRow.objects.filter(game=result.game, player=result.player).first()
    if shown is None or (shown.points, shown.provisional) != (totals.points, totals.provisional):
        return False
    return totals.is_close(
        totals._replace(mu=shown.mu, sigma=shown.sigma, played=shown.played, won=shown.won)
    )

"""The ratings that a match's players would have, if it had other ranks. No rating is written."""

import heapq
from collections.abc import Mapping
from typing import NamedTuple

from events.ratings import conduct
from events.ratings.totals import Result, Totals, neighbours, results_of, totals_after

MOST_MATCHES = 200


class Forecast(NamedTuple):
    change: float
    rating: float | None
    """After the player's latest match. None if that is more than `MOST_MATCHES` matches away."""


def with_ranks(match_id: str, ranks: Mapping[str, int | None]) -> dict[str, Forecast]:
    """Each player's forecast. As `rating.catch_up` does, it rates again each match that follows."""
    results = [each._replace(rank=ranks.get(each.player)) for each in results_of(match_id)]
    if not results:
        return {}
    carried: dict[str, Totals] = {}
    latest: dict[str, float] = {}
    following: list[tuple[int, str]] = []
    changes = _rate(results, carried, latest, following)
    for _ in range(MOST_MATCHES):
        if not following or latest.keys() >= changes.keys():
            break
        _rate(results_of(heapq.heappop(following)[1]), carried, latest, following)
    return {player: Forecast(change, latest.get(player)) for player, change in changes.items()}


def _rate(
    results: list[Result],
    carried: dict[str, Totals],
    latest: dict[str, float],
    following: list[tuple[int, str]],
) -> dict[str, float]:
    """Rate one match from the `carried` totals, and give each player's change."""
    stored, later = neighbours(results)
    previous = [
        each._replace(totals=carried[each.player]) if each and each.player in carried else each
        for each in stored
    ]
    after = totals_after(results, previous, conduct.of_match(results[0].match))
    changes = {}
    for result, (totals, change), then in zip(results, after, later, strict=True):
        carried[result.player], changes[result.player] = totals, change / 1000
        if then is None:
            latest[result.player] = totals.points / 1000
        elif (then.ended_at, then.match) not in following:
            heapq.heappush(following, (then.ended_at, then.match))
    return changes

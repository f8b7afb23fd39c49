"""Keeping ratings up to date, in order of the matches' end times and then their ids.

Each result holds its player's totals after that match. A result that is new, amended or voided is
`pending`; rating it makes the player's next result pending in turn, with the same `origin`. So a
change to an old match reaches exactly the ratings that depend on it, and the final ratings are the
same in whatever order the work is done.
"""

import math
import time

from events.ratings.models import ResultRow
from events.ratings.totals import following, skill_model, totals_after
from events.storage import direct

_EARLIEST = 'SELECT "match" FROM projected_result WHERE pending ORDER BY ended_at, "match" LIMIT 1'
# Results that were never rated come first: their players are waiting to see them.
_EARLIEST_OF_EACH_ORIGIN = """
    SELECT "match" FROM (
        SELECT "match", ended_at, played,
            row_number() OVER (PARTITION BY origin ORDER BY ended_at, "match") AS place
        FROM projected_result WHERE pending
    ) AS numbered WHERE place = 1 ORDER BY played > 0, ended_at, "match"
"""
_SETTLE = """
    UPDATE projected_result SET pending = false, mu = %s, sigma = %s, played = %s, won = %s
    WHERE "match" = %s AND player = %s
"""
_UNSETTLE = """
    UPDATE projected_result SET pending = true, origin = %s
    WHERE "match" = %s AND player = %s AND NOT pending
"""
_PUBLISH = """
    INSERT INTO projected_rating (player, game, points, mu, sigma, played, won)
    VALUES (%s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (player, game) DO UPDATE SET points = excluded.points, mu = excluded.mu,
        sigma = excluded.sigma, played = excluded.played, won = excluded.won
"""


def any_pending() -> bool:
    return bool(direct.fetch("SELECT 1 FROM projected_result WHERE pending LIMIT 1"))


def catch_up(seconds: float = math.inf) -> None:
    """Rate pending matches for about `seconds`, each in a transaction of its own.

    The origins take turns, so a long recomputation delays no other. Every second step goes to the
    earliest match of all, whose totals are final, so taking turns at most doubles the work.
    """
    until = None
    while turns := direct.fetch(_EARLIEST_OF_EACH_ORIGIN):
        skill_model()  # Its import must not count as idling inside a transaction.
        until = until or time.monotonic() + seconds
        for (match_id,) in turns:
            if _rate_if_pending(match_id):
                for (earliest,) in direct.fetch(_EARLIEST):
                    _rate_if_pending(earliest)
            if time.monotonic() >= until:
                return


def lock() -> None:
    """Keep every other process from rating until this transaction ends."""
    direct.lock("ratings")


def _rate_if_pending(match_id: str) -> bool:
    """Rate a match, and say whether it still needed it."""
    with direct.writing():
        lock()
        rows = list(ResultRow.objects.select_for_update().filter(match=match_id).order_by("player"))
        if origins := [row.origin for row in rows if row.pending]:
            _rate(rows, origins[0])
    direct.let_others_write()
    return bool(origins)


def _rate(rows: list[ResultRow], origin: str | None) -> None:
    for row, totals in zip(rows, totals_after(rows), strict=True):
        direct.fetch(_SETTLE, (*totals, row.match, row.player))
        if later := following(row):
            direct.fetch(_UNSETTLE, (origin, later.match, row.player))
        else:
            direct.fetch(_PUBLISH, (row.player, row.game, totals.points, *totals))

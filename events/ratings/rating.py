"""Keeping ratings up to date, in order of the matches' end times and then their ids.

Each result holds its player's totals after that match. A result that is new, amended or voided is
`pending`; rating it makes the player's next result pending in turn, with the same `origin`. So a
change to an old match reaches exactly the ratings that depend on it, and the final ratings are the
same in whatever order the work is done.

A result that an earlier release worked out has no `change`. Those are rated again, the earliest
first, whenever nothing is pending.
"""

import math
import time

from events.ratings import conduct, skill
from events.ratings.participation import Participation
from events.ratings.totals import Result, neighbours, results_of, totals_after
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
_EARLIEST_OUTDATED = """
    SELECT "match" FROM projected_result WHERE change IS NULL AND NOT pending
    ORDER BY ended_at, "match" LIMIT 1
"""
_NEXT_OF_EACH_KIND = f"SELECT ({_EARLIEST}), ({_EARLIEST_OUTDATED}), ({conduct.NEWEST_UNREAD})"
_SETTLE = """
    UPDATE projected_result SET pending = false, change = %s,
        mu = %s, sigma = %s, played = %s, won = %s, contests = %s, rivals = %s
    WHERE "match" = %s AND player = %s
"""
_UNSETTLE = """
    UPDATE projected_result SET pending = true, origin = %s
    WHERE "match" = %s AND player = %s AND NOT pending
"""
_PUBLISH = """
    INSERT INTO projected_rating (player, game, points, provisional, mu, sigma, played, won)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (player, game) DO UPDATE SET points = excluded.points, mu = excluded.mu,
        sigma = excluded.sigma, played = excluded.played, won = excluded.won,
        provisional = excluded.provisional
"""


def any_pending() -> bool:
    """Whether `catch_up` has anything to do."""
    return any(direct.fetch(_NEXT_OF_EACH_KIND)[0])


def catch_up(seconds: float = math.inf) -> None:
    """Rate matches and read their players' conduct for about `seconds`, one match at a time.

    The origins take turns, so a long recomputation delays no other. Every second step goes to the
    earliest match of all, whose totals are final, so taking turns at most doubles the work.
    """
    skill.model()  # Its import must not count as idling inside a transaction.
    until = time.monotonic() + seconds
    while any(following := direct.fetch(_NEXT_OF_EACH_KIND)[0]):
        pending, outdated, unread = following
        if pending:
            for (match_id,) in direct.fetch(_EARLIEST_OF_EACH_ORIGIN):
                if _rate_unless_settled(match_id):
                    for (earliest,) in direct.fetch(_EARLIEST):
                        _rate_unless_settled(earliest)
                if time.monotonic() >= until:
                    break
        elif outdated:
            _rate_unless_settled(outdated)
        if unread and unread != pending:
            conduct.of_match(unread)
            direct.let_others_write()
        if time.monotonic() >= until:
            return


def lock() -> None:
    """Keep every other process from rating until this transaction ends."""
    direct.lock("ratings")


def _rate_unless_settled(match_id: str) -> bool:
    """Rate a match, and say whether it still needed it."""
    parts = conduct.of_match(match_id)
    with direct.writing():
        lock()
        results = results_of(match_id, locked=True)
        if needed := not all(each.settled for each in results):
            _rate(results, parts)
    direct.let_others_write()
    return needed


def _rate(results: list[Result], parts: dict[str, Participation]) -> None:
    origin = next((each.origin for each in results if each.pending), None)
    previous, following = neighbours(results)
    after = totals_after(results, previous, parts)
    writes: list[direct.Query] = []
    for result, (totals, change), later in zip(results, after, following, strict=True):
        player = result.player
        writes.append((_SETTLE, (change, *totals, result.match, player)))
        if later is None:
            shown = totals.points, totals.provisional, *totals.skill, totals.played, totals.won
            writes.append((_PUBLISH, (player, result.game, *shown)))
        elif later.settled:
            writes.append((_UNSETTLE, (origin, later.match, player)))
    direct.fetch_together(*writes)

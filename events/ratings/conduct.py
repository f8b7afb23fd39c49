"""Players' conduct: read once from each finished match's log, and kept with its seats."""

import logging
from typing import NamedTuple

from django.db import Error as DatabaseError

from events.ratings import participation
from events.ratings.participation import Participation
from events.storage import direct

logger = logging.getLogger(__name__)

NEWEST_UNREAD = """
    SELECT "match" FROM projected_seat WHERE status = 'finished' AND conduct IS NULL
    ORDER BY created_at DESC LIMIT 1
"""
_SEATS = 'SELECT player, conduct, moved, day_old FROM projected_seat WHERE "match" = %s'
_STORE = """
    UPDATE projected_seat SET conduct = %s, moved = %s, day_old = %s
    WHERE "match" = %s AND player = %s
"""
# Every other writer of a match's seats locks this row first, so none can deadlock with us.
_LOCK_MATCH = "SELECT 1 FROM projected_match WHERE id = %s FOR UPDATE"
_COUNT = """
    SELECT conduct, count(*) FROM projected_seat s WHERE player = %s AND status = 'finished'
    AND NOT EXISTS (SELECT 1 FROM listing WHERE "match" = s."match" AND imported)
    AND NOT EXISTS (SELECT 1 FROM projected_fork WHERE "match" = s."match") GROUP BY conduct
"""


class Counts(NamedTuple):
    """A player's finished matches, rated or not, but for forks. Each is in one of the three."""

    finished: int
    resigned: int
    abandoned: int


def of_player(player: str) -> Counts:
    counted = dict(direct.fetch(_COUNT, (player,)))
    return Counts(*(counted.get(conduct, 0) for conduct in Counts._fields))


def stored(match_id: str) -> dict[str, Participation | None]:
    """By player. None until the log has been read."""
    return {
        player: conduct and Participation(conduct, bool(moved), bool(day_old))
        for player, conduct, moved, day_old in direct.fetch(_SEATS, (match_id,))
    }


def of_match(match_id: str) -> dict[str, Participation]:
    """By player, for a match that has ended. Call it outside a transaction: it may read the log."""
    seats = stored(match_id)
    known = {player: part for player, part in seats.items() if part}
    if seats and known == seats:
        return known
    found = dict.fromkeys(seats, Participation())
    try:
        found |= participation.read(match_id)
    except DatabaseError:
        raise
    except Exception:  # One damaged log must not stop every rating.
        logger.exception("match %s can't be read, and is rated by its ranks alone", match_id)
    if seats:
        lock = [(_LOCK_MATCH, (match_id,))] if direct.on_postgresql() else []
        direct.write_together(*lock, *((_STORE, (*found[p], match_id, p)) for p in seats))
    return found

"""Finding the matches that are due. Deadlines are rows, so a lost task loses nothing."""

import time

from events.clocks import bot_matches, due_work
from events.log import times
from events.storage import direct
from events.storage.models import IdempotencyRecord

HEAD_START = 150
"""A due match is left this long to a server's heartbeat, and to the task that was sent for it."""

KEYS_KEPT = 2 * times.DAY

_AT_A_TIME = 25
_LONGEST_SECONDS = 1.0

_OLDEST = """
    SELECT (SELECT min(due_at) FROM projected_match WHERE unattended = false AND due_at <= %s),
           (SELECT min(due_at) FROM projected_match WHERE unattended = true AND due_at <= %s)
"""
_CLAIM = """
    WITH due AS MATERIALIZED (
        SELECT id FROM projected_match WHERE unattended = false AND due_at <= %s
        ORDER BY due_at LIMIT %s FOR UPDATE SKIP LOCKED
    )
    UPDATE projected_match SET due_at = %s WHERE id IN (SELECT id FROM due) RETURNING id
"""

_turns = bot_matches.Turns()


def oldest_due() -> tuple[int | None, int | None]:
    """Since when a match has been due: among those with a player waiting, and among the rest."""
    now = times.now()
    attended, unattended = direct.fetch(_OLDEST, (now - HEAD_START, now))[0]
    return attended, unattended


def sweep() -> int:
    """Do what is due where someone waits, then give bots that play alone their short runs."""
    until = time.monotonic() + _LONGEST_SECONDS
    done = 0
    while time.monotonic() < until:
        now = times.now()
        claimed = direct.write(_CLAIM, (now - HEAD_START, _AT_A_TIME, now + due_work.LEASE))
        if claimed:
            due_work.do([match_id for (match_id,) in claimed])
        done += len(claimed)
        if len(claimed) < _AT_A_TIME:
            return done + _turns.play()
    return done


def tidy() -> None:
    """Forget old idempotency keys, a few at a time, with a sweep between."""
    old = IdempotencyRecord.objects.filter(at__lt=times.now() - KEYS_KEPT)
    while old.exists():
        with direct.writing():
            IdempotencyRecord.objects.filter(key__in=old.values("key")[:1000]).delete()
        if oldest_due()[0]:
            sweep()

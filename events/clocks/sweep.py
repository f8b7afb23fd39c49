"""Finding the matches that are due. Deadlines are rows, so a lost task loses nothing."""

import time

from events.clocks import due_work
from events.log import times
from events.storage import direct
from events.storage.models import IdempotencyRecord

LEASE = 3 * times.SECOND
"""A claimed match is left to its worker for this long. Two at once would only waste effort."""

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
        SELECT id FROM projected_match WHERE unattended = %s AND due_at <= %s
        ORDER BY due_at LIMIT %s FOR UPDATE SKIP LOCKED
    )
    UPDATE projected_match SET due_at = %s WHERE id IN (SELECT id FROM due) RETURNING id
"""


def oldest_due() -> tuple[int | None, int | None]:
    """Since when a match has been due: among those with a player waiting, and among the rest."""
    now = times.now()
    attended, unattended = direct.fetch(_OLDEST, (now - HEAD_START, now))[0]
    return attended, unattended


def sweep() -> int:
    """Tend the matches where someone waits, then give bots that play alone two short runs.

    Those runs are rationed, so that no number of bot-only matches holds up a person's.
    """
    until = time.monotonic() + _LONGEST_SECONDS
    tended = 0
    while time.monotonic() < until:
        claimed = _tend_some(unattended=False, most=_AT_A_TIME)
        tended += claimed
        if claimed < _AT_A_TIME:
            return tended + sum(_tend_some(unattended=True, most=1) for _ in range(2))
    return tended


def tidy() -> None:
    """Forget old idempotency keys, a few at a time."""
    old = IdempotencyRecord.objects.filter(at__lt=times.now() - KEYS_KEPT)
    while old.exists():
        with direct.writing():
            IdempotencyRecord.objects.filter(key__in=old.values("key")[:1000]).delete()


def _tend_some(unattended: bool, most: int) -> int:
    now = times.now()
    due_by = now if unattended else now - HEAD_START
    with direct.writing():
        claimed = direct.fetch(_CLAIM, (unattended, due_by, most, now + LEASE))
    if claimed:
        due_work.do([match_id for (match_id,) in claimed])
    return len(claimed)

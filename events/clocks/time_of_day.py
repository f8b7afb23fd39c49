"""Keeping every process on one clock, the database's, and riding out a short step of it."""

import logging
import threading
import time
from collections.abc import Callable

from events.log import times
from events.storage import direct
from events.storage.flags import LONGEST_BACKOFF

logger = logging.getLogger(__name__)

STEP = times.SECOND
"""A smaller difference is drift, and is corrected at once."""

BELIEVED_AFTER = 10 * times.SECOND

_ROUNDING = 2
_DATABASE_TIME = "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint"
_WAKE = """
    UPDATE projected_match SET due_at = %s WHERE id IN (
        SELECT id FROM projected_match WHERE unattended IN (false, true)
        AND due_at > %s AND due_at <= %s ORDER BY due_at LIMIT 50000 FOR UPDATE SKIP LOCKED
    )
"""

wakers: list[Callable[[], None]] = []
"""Called when the clock has been set back, for features whose own rows fall due."""


def database_time() -> int:
    """SQLite's is the host's."""
    if direct.on_postgresql():
        return int(direct.fetch(_DATABASE_TIME)[0][0])
    return time.time_ns() // 1_000_000


def wake_work_put_off(wrong_time: int) -> None:
    """Make due what a clock that read `wrong_time` had claimed, or put off, until then."""
    now = times.now()
    with direct.writing():
        direct.fetch(_WAKE, (now, now, wrong_time + LONGEST_BACKOFF))
        for wake in wakers:
            wake()


class TimeKeeper:
    """Sets this process's time by the database's. A step is believed once it has lasted."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._was_set = False
        self._step: tuple[int, int] | None = None
        """The size of a step that is not yet believed, and the time when it was first seen."""
        self._set_back_from: int | None = None

    def check(self) -> bool:
        """Compare the two clocks. False while a step is neither believed nor undone."""
        if self._set_back_from is not None:  # A beat late, so that work under way has ended.
            wake_work_put_off(self._set_back_from)
            self._set_back_from = None
        before = times.running()
        true = database_time()
        with self._lock:
            after = times.running()
            if 0 <= after - before <= STEP:  # A slower answer says too little.
                self._correct(true - min(max(true, before), after), after)
            return self._step is None

    def _correct(self, error: int, now: int) -> None:
        if abs(error) >= STEP:
            if self._was_set and not self._has_lasted(error, now):
                return
            logger.warning("the time is set by %+.1f s, to the database's", error / times.SECOND)
            if error < 0 and self._was_set:
                self._set_back_from = now
        if abs(error) > _ROUNDING:
            times.shift(error)
        self._was_set, self._step = True, None

    def _has_lasted(self, error: int, now: int) -> bool:
        if self._step is None or abs(error - self._step[0]) >= STEP:
            logger.warning("the database's clock has stepped by %+.1f s", error / times.SECOND)
            self._step = error, now
        return now - self._step[1] >= BELIEVED_AFTER


keeper = TimeKeeper()

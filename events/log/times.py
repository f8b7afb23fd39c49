"""The server's time: whole milliseconds inside, RFC 3339 in the log.

It starts from the host's clock and runs on the monotonic one, so it jumps only when `shift` says.
"""

import time
from datetime import datetime
from functools import lru_cache

SECOND = 1000
DAY = 86_400 * SECOND

_FRACTIONS = [f".{milliseconds:03}Z" for milliseconds in range(SECOND)]

_origin = time.time_ns() - time.monotonic_ns()
_shifted = 0


def running() -> int:
    """This process's time of day. Only what sets it reads it here: all else calls `now`."""
    return (_origin + time.monotonic_ns()) // 1_000_000 + _shifted


def now() -> int:
    """Call it as `times.now()`, so that a test can move the clock."""
    return running()


def steady() -> int:
    """A time that no shift moves, for measuring intervals within this process."""
    return now() - _shifted


def shift(milliseconds: int) -> None:
    global _shifted
    _shifted += milliseconds


def spell(moment: int) -> str:
    seconds, milliseconds = divmod(moment, SECOND)
    return _spell_second(seconds) + _FRACTIONS[milliseconds]


def spell_or_none(moment: int | None) -> str | None:
    return None if moment is None else spell(moment)


def parse(text: str) -> int:
    return round(datetime.fromisoformat(text).timestamp() * SECOND)


@lru_cache(maxsize=256)
def _spell_second(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(seconds))

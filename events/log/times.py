"""The server's time: whole milliseconds inside, RFC 3339 in the log."""

import time
from datetime import datetime
from functools import lru_cache

SECOND = 1000
DAY = 86_400 * SECOND

_FRACTIONS = [f".{milliseconds:03}Z" for milliseconds in range(SECOND)]


def now() -> int:
    """Call it as `times.now()`, so that a test can move the clock."""
    return time.time_ns() // 1_000_000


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

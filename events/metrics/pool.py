"""Adding up every process's counts in Redis, so that any server can answer for all of them.

Counts are added to one total, where they outlive their process. Gauges are kept for each process,
and lapse when it stops reporting.
"""

import secrets
import threading
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from django.conf import settings

from events.metrics import tally
from events.metrics.tally import Series
from events.runtime import broker

REPORT_SECONDS = 1.0
LAPSE_SECONDS = 5

_TOTALS, _GAUGES, _EXPIRIES = (f"turnlog:metrics:{key}" for key in ("totals", "gauges", "expiries"))

# A report whose answer was lost is sent again under the same number, and is added only once.
_REPORT = """
local process, number, now = ARGV[1], ARGV[2], redis.call('TIME')[1]
if redis.call('GET', KEYS[4]) ~= number then
    for i = 5, #ARGV, 2 do redis.call('HINCRBYFLOAT', KEYS[1], ARGV[i], ARGV[i + 1]) end
end
redis.call('SET', KEYS[4], number, 'EX', 86400)
redis.call('HSET', KEYS[2], process, ARGV[3])
redis.call('ZADD', KEYS[3], now + ARGV[4], process)
for _, lapsed in ipairs(redis.call('ZRANGEBYSCORE', KEYS[3], 0, now)) do
    redis.call('HDEL', KEYS[2], lapsed)
    redis.call('ZREM', KEYS[3], lapsed)
end
return 1
"""

gauges: dict[Series, Callable[[], int]] = {}
"""For each of this process's gauges, a function that reads it."""


class Reporter:
    """Adds this process's counts to the totals in Redis, each exactly once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process = ""
        self._number = 0
        self._added: dict[Series, float] = {}
        self._sending: dict[Series, float] | None = None

    def report(self, leaving: bool = False) -> bool:
        """Send what is new. False if Redis is away: a later report then makes up for it."""
        with self._lock:
            if self._sending is not None and not self._send(self._sending, leaving):
                return False
            self._number += 1
            return self._send(tally.counts(), leaving)

    def _send(self, counts: dict[Series, float], leaving: bool) -> bool:
        self._process = self._process or secrets.token_hex(8)  # Not before the server has forked.
        self._sending = counts
        keys = [_TOTALS, _GAUGES, _EXPIRIES, f"turnlog:metrics:report:{self._process}"]
        shown = msgspec.json.encode(list(_own_gauges().items()))
        arguments = [self._process, self._number, shown, 0 if leaving else LAPSE_SECONDS]
        for series, value in counts.items():
            if more := value - self._added.get(series, 0):
                arguments += [msgspec.json.encode(series), more]
        if not broker.attempt(_script(), keys, arguments):
            return False
        self._added, self._sending = counts, None
        return True


reporter = Reporter()


def totals() -> dict[Series, float] | None:
    """The counts and gauges of all processes. None if Redis is away: a part would mislead."""
    if not settings.REDIS_URL:
        return tally.counts() | _own_gauges()
    both = broker.client().pipeline()
    both.hgetall(_TOTALS)
    both.hvals(_GAUGES)
    stored = broker.attempt(both.execute) if reporter.report() else None
    if not stored:
        return None
    counts, processes = stored
    summed: Counter[Series] = Counter()
    for shown in processes:
        summed.update(dict(msgspec.json.decode(shown, type=list[tuple[Series, int]])))
    return {tuple(msgspec.json.decode(key)): float(n) for key, n in counts.items()} | summed


def _own_gauges() -> dict[Series, float]:
    return {series: read() for series, read in gauges.items()}


@cache
def _script() -> Any:
    return broker.client().register_script(_REPORT)

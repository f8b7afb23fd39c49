"""What each client has spent of an allowance: counted in this process, and pooled in Redis.

A use is a debt of some milliseconds, which time pays off. So one number for each key, the moment
at which it will be clear, does the work of a token bucket.
"""

import threading
from functools import cache
from itertools import islice
from typing import Any

from events.log import times
from events.runtime import broker

MOST_KEYS = 200_000
_KEYS_IN_A_CALL = 500

# A key's time to live is its debt, so the hosts' clocks need not agree.
_ADD = """
local debts = {}
for i, key in ipairs(KEYS) do
    debts[i] = math.max(redis.call('PTTL', key), 0) + ARGV[i]
    if ARGV[i] ~= '0' then redis.call('SET', key, '', 'PX', debts[i]) end
end
return debts
"""


class Allowances:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._clear_at: dict[str, float] = {}
        self._untold: dict[str, float] = {}
        """Spent here since Redis last heard."""

    def owed(self, key: str) -> float:
        return max(self._clear_at.get(key, 0) - times.steady(), 0)

    def add(self, key: str, milliseconds: float) -> None:
        with self._lock:
            now = times.steady()
            if len(self._clear_at) >= MOST_KEYS:
                self._make_room(now)
            self._clear_at[key] = max(self._clear_at.get(key, 0), now) + milliseconds
            self._untold[key] = self._untold.get(key, 0) + milliseconds

    def settle(self, *keys: str) -> None:
        """Tell Redis what was spent here, and learn the totals: of these keys, or of all in use."""
        with self._lock:
            spent = {key: self._untold.pop(key, 0) for key in keys or list(self._untold)}
        untold = iter(spent.items())
        while some := dict(islice(untold, _KEYS_IN_A_CALL)):
            names = [f"turnlog:rate:{key}" for key in some]
            totals = broker.attempt(_script(), names, [round(ms) for ms in some.values()])
            with self._lock:
                now = times.steady()
                for key, total in zip(some, totals or (), strict=False):
                    # Never less than is known here: Redis may have been away, or emptied.
                    pooled = now + total + self._untold.get(key, 0)
                    if total and pooled > self._clear_at.get(key, 0):
                        self._clear_at[key] = pooled

    def _make_room(self, now: int) -> None:
        """Keep the heavier half of the debts."""
        heaviest = sorted(self._clear_at.items(), key=lambda debt: -debt[1])[: MOST_KEYS // 2]
        self._clear_at = {key: clear_at for key, clear_at in heaviest if clear_at > now}
        self._untold = {key: ms for key, ms in self._untold.items() if key in self._clear_at}


@cache
def _script() -> Any:
    return broker.client().register_script(_ADD)

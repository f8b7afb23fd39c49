"""This process's counts. Adding to one costs a lock and an addition, and no I/O."""

import threading
from bisect import bisect_left
from collections.abc import Sequence

from events.engine.results import Committed
from events.log import times
from events.match.records import ActionTaken
from events.outbound.outcome import Outcome

Series = tuple[str, ...]
"""A metric's name, then its labels' values. A histogram's end with a bound, or with `sum`."""

BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 60.0)
BUCKETS = (*map(str, BOUNDS), "+Inf")

_lock = threading.Lock()
_counts: dict[Series, float] = {}


def count(*series: str) -> None:
    with _lock:
        _counts[series] = _counts.get(series, 0) + 1


def observe(name: str, seconds: float, label: str) -> None:
    bucket, total = (name, label, BUCKETS[bisect_left(BOUNDS, seconds)]), (name, label, "sum")
    with _lock:
        _counts[bucket] = _counts.get(bucket, 0) + 1
        _counts[total] = _counts.get(total, 0) + seconds


def counts() -> dict[Series, float]:
    """Since the process started."""
    with _lock:
        return dict(_counts)


def count_attempt(outcome: Outcome) -> None:
    count("webhook_attempts", "accepted" if outcome.accepted else outcome.error or "refused")


def count_actions(news: Sequence[Committed]) -> None:
    for committed in news:
        game = committed.match.game.slug
        for entry in committed.entries:
            if isinstance(action := entry.data, ActionTaken):
                count("actions", game, action.by)
                if action.by == "timeout" and action.deadline:
                    lag = times.parse(entry.at) - times.parse(action.deadline)
                    observe("clock_lag_seconds", lag / times.SECOND, game)

"""Which task is to run when."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from events.clocks import sweep, tasks

features: list[Callable[[], Iterable[Any]]] = []
"""Each gives the tasks of a feature that have work to do now. `config.services` lists them."""


class Interval:
    """A period that no step of the host's clock lengthens. The first one is over at once."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._began = -math.inf

    def elapsed(self) -> bool:
        """Whether the period is over. If so, the next one begins."""
        now = time.monotonic()
        if over := now - self._began >= self._seconds:
            self._began = now
        return over


class Schedule:
    def __init__(self) -> None:
        self._tidying = Interval(600)

    def due(self) -> Iterator[Any]:
        """The tasks that have work to do now."""
        if any(sweep.oldest_due()):
            yield tasks.sweep_due
        if self._tidying.elapsed():
            yield tasks.tidy
        for due in features:
            yield from due()

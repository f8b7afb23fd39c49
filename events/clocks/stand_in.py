"""A server doing the due work itself, for as long as no worker does it."""

import logging
import threading
import time

from events.clocks import heartbeat, tasks
from events.clocks.schedule import Schedule

logger = logging.getLogger(__name__)

_LOOK_SECONDS = 1.0
_MOST_SILENT_LOOKS = 5

active = threading.Event()
"""Set while this process stands in."""


class StandIn:
    """Watches the workers' heartbeat, and runs their tasks in its own thread once that stops.

    It counts the looks that find the beat unchanged. So the hosts' clocks need not agree, and
    time without the database is not held against the workers.
    """

    def __init__(self) -> None:
        self._schedule = Schedule()
        self._beat: int | None = None
        self._next_look = 0.0
        self._silent_looks = 0

    def tick(self) -> None:
        if time.monotonic() >= self._next_look:
            self._look()
        if active.is_set():
            for task in self._schedule.due():
                task()

    def _look(self) -> None:
        previous, self._beat = self._beat, heartbeat.last(tasks.WORKER)
        self._next_look = time.monotonic() + _LOOK_SECONDS
        self._silent_looks = self._silent_looks + 1 if self._beat == previous else 0
        if self._silent_looks == _MOST_SILENT_LOOKS:
            active.set()
            logger.warning("no worker is working: this server now does the due work itself")
        elif not self._silent_looks and active.is_set():
            active.clear()
            logger.warning("a worker is back: this server leaves the due work to it")

"""The threads that keep time: a server's heartbeat, and a worker's clock."""

import logging
import queue
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from celery.signals import task_prerun
from django.conf import settings
from django.db import connections

from events.clocks import heartbeat, stand_in, tasks
from events.clocks.schedule import Interval, Schedule
from events.engine import commit
from events.engine.results import Committed
from events.log import times
from events.match import timing
from events.runtime import broker

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.1
_CONSUMER_SILENCE_SECONDS = 0.5


class ServerPulse:
    """Writes a server's heartbeat whenever it is due."""

    def __init__(self) -> None:
        self._last = 0

    def tick(self) -> None:
        heartbeat.report_full_disk()
        self._last = heartbeat.beat_if_due(self._last)


class Clock:
    """Sends Celery each task that is due. Any number may run.

    It runs them itself while Redis is away, and while its own worker takes none.
    """

    def __init__(self) -> None:
        self._schedule = Schedule()
        self._beating = Interval(heartbeat.EVERY / times.SECOND)
        self._unanswered_since: float | None = None
        """When the first task was sent since this process's worker last took one."""
        task_prerun.connect(self._worker_is_consuming)

    def _worker_is_consuming(self, **_: Any) -> None:
        self._unanswered_since = None

    def tick(self) -> None:
        heartbeat.report_full_disk()
        if self._beating.elapsed():
            heartbeat.beat_as_clock()
            if settings.REDIS_URL:
                self._dispatch(tasks.check_in, expires=5)
        for task in self._schedule.due():
            self._dispatch(task, expires=60 if task is tasks.tidy else 1)

    def _dispatch(self, task: Any, expires: float) -> None:
        now = time.monotonic()
        since = self._unanswered_since = self._unanswered_since or now
        if not send(task, expires=expires) or now - since > _CONSUMER_SILENCE_SECONDS:
            task()


def send(task: Any, *args: Any, expires: float) -> bool:
    """Whether the broker took the task."""
    return broker.attempt(task.apply_async, args, expires=expires) is not None


def keep_ticking(name: str, tick: Callable[[], None], stop: threading.Event) -> threading.Thread:
    def run() -> None:
        while not stop.wait(TICK_SECONDS):
            ticked = False
            try:
                with tasks.chore():
                    tick()
                    ticked = True
            except Exception:
                logger.exception("the %s failed; will try again", name)
            if not ticked:
                stop.wait(0.5)
        connections.close_all()

    thread = threading.Thread(target=run, name=name, daemon=True)
    thread.start()
    return thread


def start_hurrying() -> None:
    """After a commit that leaves a player waiting for a bot or a score, don't wait for a tick."""
    waiting: queue.SimpleQueue[str] = queue.SimpleQueue()

    def notice(news: Sequence[Committed]) -> None:
        for match in (each.match for each in news):
            if timing.due_at(match) == match.at and not timing.unattended(match):
                waiting.put(match.id)

    def run() -> None:
        while True:
            match_id = waiting.get()
            if not stand_in.active.is_set():  # With no worker, tasks would pile up in Redis.
                send(tasks.tend, match_id, expires=5)

    commit.listeners.append(notice)
    threading.Thread(target=run, name="hurry", daemon=True).start()

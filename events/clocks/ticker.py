"""The threads that keep time: a server's heartbeat, and a worker's clock."""

import logging
import queue
import threading
from collections.abc import Callable
from typing import Any

from celery.signals import task_prerun
from django.db import connections

from events.clocks import heartbeat, sweep, tasks
from events.engine import news
from events.engine.pipeline import Outcome
from events.log import times
from events.match import timing
from events.ratings import rating
from events.runtime import broker

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.1
_OVERDUE = 2 * times.SECOND
_MOST_UNANSWERED = 5
_RATE_EVERY = 500
_TIDY_EVERY = 600 * times.SECOND


class ServerPulse:
    def __init__(self) -> None:
        self._last = 0

    def tick(self) -> None:
        heartbeat.report_full_disk()
        self._last = heartbeat.beat_if_due(self._last)


class Clock:
    """Sends Celery a sweep whenever a match is due. Any number may run.

    It sweeps by itself while Redis is away, and until its worker has found Redis again.
    """

    def __init__(self) -> None:
        self._beaten = self._rated = self._tidied = 0
        self._unanswered = 0
        """Sweeps sent since this process's worker last took a task."""
        task_prerun.connect(self._worker_is_consuming)

    def _worker_is_consuming(self, **_: Any) -> None:
        self._unanswered = 0

    def tick(self) -> None:
        heartbeat.report_full_disk()
        now = times.now()
        if now - self._beaten >= heartbeat.EVERY:
            heartbeat.beat_as_clock()
            self._beaten = now
        attended, unattended = sweep.oldest_due()
        if attended or unattended:
            # Overdue: the broker takes messages, and no worker is getting to them.
            overdue = attended is not None and now - attended > _OVERDUE
            self._unanswered += 1
            sent = send(tasks.sweep_due, expires=1)
            if overdue or not sent or self._unanswered > _MOST_UNANSWERED:
                sweep.sweep()
        if now - self._rated >= _RATE_EVERY:
            self._rated = now
            if rating.any_pending() and not send(tasks.rate, expires=1):
                tasks.rate()
        if now - self._tidied >= _TIDY_EVERY:
            self._tidied = now
            send(tasks.tidy, expires=60)


def send(task: Any, *args: Any, expires: float) -> bool:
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

    def notice(outcome: Outcome) -> None:
        match = outcome.match
        if timing.due_at(match) == match.at and not timing.unattended(match):
            waiting.put(match.id)

    def run() -> None:
        while True:
            send(tasks.tend, waiting.get(), expires=5)

    news.committed.listeners.append(notice)
    threading.Thread(target=run, name="hurry", daemon=True).start()

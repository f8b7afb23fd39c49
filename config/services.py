"""The background threads of a server process and of a worker process."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path

from celery.signals import worker_shutting_down
from django.conf import settings
from django.db import connections

from config import database, logs
from config.celery import app
from events.clocks import heartbeat, schedule, stand_in, ticker, time_of_day
from events.clocks.tasks import chore
from events.engine import commit
from events.engine.relay import Relay
from events.limits import rates
from events.metrics import pool, tally
from events.proof import keyring
from events.push import noting
from events.push import tasks as push_tasks
from events.ratings import tasks as rating_tasks
from events.runtime import broker
from events.transparency import tasks as transparency_tasks
from events.webhooks import deliveries, sending
from events.webhooks import tasks as webhook_tasks

logger = logging.getLogger(__name__)

_SETTLE_SECONDS = 0.2


class Services:
    def __init__(self) -> None:
        self.stop = threading.Event()
        self.relay = Relay()
        database.bound_waits(settings.DATABASE_TIMEOUT)
        if settings.REDIS_URL:
            broker.client()  # Or several threads would import its library at once.

    def start_for_server(self) -> None:
        """Call it before the first request, which must not be answered inside an outage."""
        with chore():
            keyring.signer()
            heartbeat.beat()
        connections.close_all()
        self._start_common("server")
        if settings.REDIS_URL and settings.RATE_LIMITS:
            self._repeat("rates", rates.allowances.settle, _SETTLE_SECONDS)
        ticker.keep_ticking("heartbeat", ticker.ServerPulse().tick, self.stop)
        if settings.REDIS_URL:
            ticker.keep_ticking("stand-in", stand_in.StandIn().tick, self.stop)
        else:
            worker = app.WorkController(pool_cls="solo", concurrency=1)
            threading.Thread(target=worker.start, name="worker", daemon=True).start()
            self._start_clock()

    def run_worker(self, alive_file: Path | None = None) -> bool:
        """Work until Celery stops. Gives whether a signal told it to."""
        signalled = threading.Event()
        worker_shutting_down.connect(lambda **_: signalled.set(), weak=False)
        with chore():
            heartbeat.beat_as_clock()  # So that the first task has the database's time.
        connections.close_all()
        self._start_common("worker")
        self._start_clock(alive_file)
        worker = app.Worker(
            pool_cls="solo",
            concurrency=1,
            quiet=True,
            redirect_stdouts=False,
            without_mingle=True,
            without_gossip=True,
            without_heartbeat=True,
        )
        worker.start()
        self.stop.set()
        self.sign_off()
        return signalled.is_set() or worker.exitcode == 0  # A signal before Celery's own handlers.

    def sign_off(self) -> None:
        """Hand over the last counts, and take this process's gauges away."""
        if settings.REDIS_URL:
            pool.reporter.report(leaving=True)

    def hinted(self) -> bool:
        """Is every commit heard of? On the embedded stack they are all this process's own."""
        return self.relay.hearing or not settings.REDIS_URL

    def _start_common(self, role: str) -> None:
        logs.catch_strays()
        commit.listeners.append(tally.count_actions)
        schedule.features += [rating_tasks.due, transparency_tasks.due]
        schedule.features += [webhook_tasks.due, push_tasks.due]
        time_of_day.wakers.append(deliveries.wake_all)
        sending.listeners.append(tally.count_attempt)
        pool.gauges["processes", role] = lambda: 1
        ticker.start_hurrying()
        commit.listeners.append(noting.hear)
        ticker.keep_ticking("push notes", push_tasks.store_notes, self.stop)
        if settings.REDIS.get("ssl_check_hostname") is False:
            logger.warning("REDIS_URL turns a check of Redis's certificate off")
        if settings.REDIS_URL:
            self.relay.start_telling()
            self._repeat("metrics", pool.reporter.report, pool.REPORT_SECONDS)

    def _repeat(self, name: str, call: Callable[[], object], seconds: float) -> None:
        """In a thread that needs no database, and so goes on without one."""

        def run() -> None:
            while not self.stop.wait(seconds):
                call()

        threading.Thread(target=run, name=name, daemon=True).start()

    def _start_clock(self, alive_file: Path | None = None) -> None:
        clock = ticker.Clock()

        def tick() -> None:
            clock.tick()
            if alive_file:
                alive_file.touch()

        ticker.keep_ticking("clock", tick, self.stop)

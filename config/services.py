"""The background threads of a server process and of a worker process."""

import threading

from django.conf import settings
from django.db import connections

from config.celery import app
from events import keyring
from events.clocks import heartbeat, ticker
from events.news import Relay
from events.tasks import chore


class Services:
    def __init__(self) -> None:
        self.stop = threading.Event()
        self.relay = Relay()

    def start_for_server(self) -> None:
        """Call it before the first request, which must not be answered inside an outage."""
        with chore():
            keyring.signer()
            heartbeat.beat()
        connections.close_all()
        self._start_common()
        ticker.keep_ticking("heartbeat", ticker.ServerPulse().tick, self.stop)
        if not settings.REDIS_URL:
            worker = app.WorkController(pool_cls="solo", concurrency=1)
            threading.Thread(target=worker.start, name="worker", daemon=True).start()
            self._start_clock()

    def run_worker(self) -> None:
        """Until a signal stops it."""
        self._start_common()
        self._start_clock()
        app.Worker(
            pool_cls="solo",
            concurrency=1,
            quiet=True,
            redirect_stdouts=False,
            without_mingle=True,
            without_gossip=True,
            without_heartbeat=True,
        ).start()
        self.stop.set()

    def hinted(self) -> bool:
        """Is every commit heard of? On the embedded stack they are all this process's own."""
        return self.relay.hearing or not settings.REDIS_URL

    def _start_common(self) -> None:
        ticker.start_hurrying()
        if settings.REDIS_URL:
            self.relay.start_telling()

    def _start_clock(self) -> None:
        ticker.keep_ticking("clock", ticker.Clock().tick, self.stop)

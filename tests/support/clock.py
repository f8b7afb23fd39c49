"""The server's clock, in a test's hands."""

from unittest import mock

from events.clocks import heartbeat, sweep
from events.clocks.models import Heartbeat
from events.log import times
from events.ratings import rating
from events.transparency import appending

TIME_LIMITS = [
    "events.clocks.bot_matches._SLOW_SEARCH_SECONDS",
    "events.push.sending._LONGEST_SECONDS",
    "events.webhooks.sending._LONGEST_SECONDS",
    "events.webhooks.tidying._LONGEST_SECONDS",
]
"""Real seconds, after which a task leaves work for its next run. A busy machine reaches them."""


class Clock:
    def __init__(self):
        self.now = times.now()

    def serve(self, seconds):
        """Time passes with a server up all along."""
        heartbeat.beat()
        self.now += round(seconds * 1000)
        Heartbeat.objects.filter(role=heartbeat.SERVER).update(at=self.now)

    def outage(self, seconds):
        """Time passes with no server. Call `heartbeat.beat()` to bring one back."""
        self.now += round(seconds * 1000)

    def work(self):
        """Let the workers do all that is due at this very moment."""
        with mock.patch.object(sweep, "HEAD_START", 0):
            while sweep.sweep():
                pass
        rating.catch_up()
        if appending.any_pending():
            appending.catch_up(seconds=10)

    def wait(self, seconds):
        """Time passes with servers and workers up."""
        self.serve(seconds)
        self.work()

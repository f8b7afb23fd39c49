"""A server does the due work while no worker does."""

import sys

import pytest

from tests.support.outages import assert_unharmed, of_type, ready
from tests.support.people import ok
from tests.support.servers import wait_until

pytestmark = pytest.mark.full_stack

FAILING_WORKER = """
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()
from config.command import main
from events.clocks import sweep
sweep.sweep = lambda: 1 / 0
main()
"""


def test_a_server_stands_in_for_a_worker_that_only_ticks_until_one_works(site, monkeypatch):
    site.env["TURNLOG_METRICS_TOKEN"] = "scraper"
    with monkeypatch.context() as patch:
        patch.setattr(site, "program", [sys.executable, "-c", FAILING_WORKER])
        failing = site.add_worker()
    server = site.add_server()

    def metrics():
        return server.http.get("/metrics", headers={"Authorization": "Bearer scraper"}).text

    wait_until(lambda: ready(server)["clock"])
    wait_until(lambda: ready(server)["standing_in"])
    assert "turnlog_standing_in 1.0" in metrics()
    wait_until(lambda: "no worker is working" in server.output())
    failing.kill()

    timed_id, (ada,) = server.table(bots=1, turn_seconds=1)
    rated_id, (bob, eve) = server.table()
    ok(bob.post(f"/matches/{rated_id}/resign"))
    wait_until(lambda: eve.match(rated_id)["result"], what="the score")
    wait_until(lambda: ok(eve.get(f"/players/{eve.id}"))["ratings"], what="the rating")
    wait_until(
        lambda: {e["data"]["by"] for e in of_type(ada, timed_id, "action")} == {"bot", "timeout"}
    )

    site.add_worker()
    wait_until(lambda: not ready(server)["standing_in"])
    assert "turnlog_standing_in 0.0" in metrics()
    wait_until(lambda: "a worker is back" in server.output())
    assert_unharmed(server)

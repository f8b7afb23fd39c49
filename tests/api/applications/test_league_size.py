"""A league of thousands, on a real server with its limits on."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.apps import AppServer
from tests.support.people import ok
from tests.support.site import Site

MEMBERS = 4200
"""More than an address may sign up, at more tables than a player may open."""


@pytest.mark.soak
def test_an_app_seats_thousands_under_the_default_limits(tmp_path, postgres):
    with Site(tmp_path, postgres, checked=False, TURNLOG_RATE_LIMITS="on") as site:
        server = site.start()
        club = AppServer(server.http, token=site.run("app", "club").stdout.splitlines()[-1])

        def pair(table):
            players = [ok(club.put(f"{table}/{seat}"), 201)["id"] for seat in range(2)]
            return club.create(players=players, turn_seconds=None, tags=[str(table)])["id"]

        with ThreadPoolExecutor(8) as pool:
            tables = list(pool.map(pair, range(MEMBERS // 2)))
        (found,) = ok(club.get("/matches", hosted=True, tag="7", status="playing"))["results"]
        assert found["id"] == tables[7]
        site.run("app", "club", "--revoke")
        assert club.get("/app/players/1").status_code == 401

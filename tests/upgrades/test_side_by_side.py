"""A server or a worker of 1.0.0 can change nothing once a later release has migrated."""

import pytest

from tests.support.people import ok
from tests.support.servers import wait_until
from tests.support.site import TURNLOG, Site
from tests.upgrades import releases
from tests.upgrades.making import succeeds


@pytest.fixture
def site(tmp_path, postgres):
    program = releases.installed("1.0.0").environment.program
    with Site(tmp_path, postgres, program, checked=False) as site:
        yield site


def is_shut_out(site, old, match_id, player):
    for answer in (
        old.http.get("/readyz"),
        old.anonymous.get(f"/matches/{match_id}"),
        old.anonymous.post("/players", name="latecomer"),
        player.at(old).post(f"/matches/{match_id}/resign"),
    ):
        assert answer.status_code == (500 if site.postgres else 503), answer.text


def test_one_that_still_runs_is_shut_out_and_the_match_loses_no_time(site):
    old = site.start()
    match_id, players = old.table(turn_seconds=600)
    site.program = TURNLOG
    new = site.start()
    is_shut_out(site, old, match_id, players[0])

    ada = players[0].at(new)
    wait_until(lambda: ada.events(match_id)[-1]["type"] == "clock.renewed")
    ok(ada.post(f"/matches/{match_id}/resign"))
    wait_until(lambda: ada.get(f"/matches/{match_id}/inclusion").is_success)
    wait_until(lambda: not ok(ada.get(f"/matches/{match_id}/ratings"))["pending"])
    assert ": 1 sound." in succeeds(site.run("verify", "--all"))


@pytest.mark.soak
def test_one_that_is_started_again_is_shut_out_and_plays_no_timeout(site):
    match_id, players = site.start().table(turn_seconds=10)
    for process in (*site.servers, *site.workers):
        process.stop()
    old_program, site.program = site.program, TURNLOG
    succeeds(site.run("migrate"))
    site.program = old_program
    old = site.start()
    is_shut_out(site, old, match_id, players[0])
    clock = site.workers[-1] if site.postgres else old
    wait_until(lambda: clock.output().count("the database is away") > 40, 60)  # 10 s or more.

    site.program = TURNLOG
    ada = players[0].at(site.start())
    wait_until(lambda: ada.events(match_id)[-1]["type"] == "clock.renewed")
    assert "action" not in {event["type"] for event in ada.events(match_id)}
    assert ada.move(match_id)
    assert ": 1 sound." in succeeds(site.run("verify", "--all"))

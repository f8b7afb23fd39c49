"""Real processes whose clocks libfaketime steps. Release 1.0.0 must find every log sound."""

import time

import pytest

from events.log import times
from tests.support.faketime import HostClock
from tests.support.outages import of_type
from tests.support.people import ok, play_out
from tests.support.servers import wait_until
from tests.support.site import Site
from tests.upgrades import releases

pytestmark = pytest.mark.soak

HOUR = 3600


@pytest.fixture
def host_clock(tmp_path):
    return HostClock(tmp_path / "clock")


@pytest.fixture(scope="module")
def first_release():
    return releases.installed("1.0.0").environment.program


def error_of(server):
    """How far the server's time is from the true one, to the nearest minute, in seconds."""
    told = times.parse(server.anonymous.get("/games").headers["Turnlog-Now"]) / 1000
    return 60 * round((told - time.time()) / 60)


def assert_sound(site, verifier, player, match_id):
    export = site.folder / f"{match_id}.json"
    export.write_bytes(player.get(f"/matches/{match_id}/export").content)
    with Site(site.folder, program=verifier) as offline:
        done = offline.run("verify", export)
    assert done.returncode == 0, done.stdout + done.stderr


def assert_a_new_match_is_ordinary(site, server, verifier):
    """A player walks away from a clock of 1 s."""
    match_id, (ada,) = server.table(bots=1, turn_seconds=1)
    wait_until(lambda: ada.match(match_id)["result"], 90)
    assert of_type(ada, match_id, "clock.renewed") == []
    assert abs(times.parse(ada.events(match_id)[-1]["at"]) / 1000 - time.time()) < 120
    assert_sound(site, verifier, ada, match_id)


def test_an_hour_ahead_for_four_seconds_changes_nothing(
    tmp_path, postgres, host_clock, first_release
):
    with Site(tmp_path, postgres, **host_clock.env) as site:
        server = site.start()
        live, (ada, _) = server.table(turn_seconds=600)
        prompt = ada.match(live)["prompt"]
        host_clock.step(HOUR)
        time.sleep(4)
        assert error_of(server) == 0
        host_clock.step(0)
        assert_a_new_match_is_ordinary(site, server, first_release)
        assert ada.match(live)["prompt"] == prompt


@pytest.mark.one_stack
@pytest.mark.parametrize("seconds", [HOUR, -HOUR])
def test_a_step_that_lasts_is_followed_there_and_back(tmp_path, host_clock, first_release, seconds):
    with Site(tmp_path, **host_clock.env) as site:
        server = site.start()
        before = server.table(bots=1, turn_seconds=600)
        host_clock.step(seconds)
        wait_until(lambda: error_of(server) == seconds, 60)
        during = server.table(bots=1, turn_seconds=600)
        host_clock.step(0)
        wait_until(lambda: error_of(server) == 0, 60)
        assert_a_new_match_is_ordinary(site, server, first_release)
        for match_id, players in (before, during):
            play_out(match_id, players, idle=lambda: time.sleep(0.05))
            assert_sound(site, first_release, players[0], match_id)


@pytest.mark.full_stack
def test_hosts_whose_clocks_are_always_wrong_keep_the_databases_time(
    tmp_path, postgres, host_clock, first_release
):
    host_clock.step(HOUR)
    with Site(tmp_path, postgres, **host_clock.env) as site:
        server = site.start()
        assert error_of(server) == 0
        assert_a_new_match_is_ordinary(site, server, first_release)


@pytest.mark.one_stack
def test_an_upgrade_mends_what_a_step_did_to_the_first_release(tmp_path, host_clock, first_release):
    with Site(tmp_path, program=first_release, checked=False, **host_clock.env) as old:
        server = old.start()
        live, (ada, _) = server.table(turn_seconds=600)
        host_clock.step(HOUR)
        wait_until(lambda: of_type(ada, live, "clock.renewed"))
        host_clock.step(0)
        ok(ada.post(f"/matches/{live}/resign"))
    with Site(tmp_path) as site:
        server = site.start()
        assert_a_new_match_is_ordinary(site, server, first_release)
        wait_until(lambda: ada.at(server).match(live)["result"])
        assert_sound(site, first_release, ada.at(server), live)

"""`turnlog serve` and `turnlog worker`, as real processes."""

import subprocess
import time

import pytest

from tests.support import programs
from tests.support.people import play_out


def test_a_player_and_bots_reach_the_score(live):
    match_id, players = live.table(seats=3, bots=2)
    match = play_out(match_id, players, idle=lambda: time.sleep(0.01))
    assert match["status"] == "finished"
    assert [standing["seat"] for standing in match["result"]["standings"]] == [0, 1, 2]


def test_a_match_in_which_nobody_acts_reaches_its_score(live):
    match_id, (ada, _) = live.table(turn_seconds=1)
    with ada.stream(f"/matches/{match_id}/stream", after=0) as stream:
        *earlier, (last_id, _, match) = stream
    events = [data for _, kind, data in earlier if kind == "event"]
    assert (match["status"], last_id) == ("finished", f"{len(events)}.end")
    assert [seat["control"] for seat in match["seats"]] == ["autopilot"] * 2
    timeouts = [event for event in events if event["data"].get("by") == "timeout"]
    assert len(timeouts) == 6
    assert all(event["at"] >= event["data"]["deadline"] for event in timeouts)


@pytest.mark.one_stack
def test_http2_without_tls_is_taken_unless_it_is_turned_off(live, site):
    def status(server):
        ask = [programs.need("curl"), "-s", "--http2-prior-knowledge", "-w", "%{http_code}"]
        done = subprocess.run([*ask, f"{server.url}/healthz"], capture_output=True, check=False)
        return done.stdout[-3:]

    site.env["TURNLOG_HTTP2"] = "off"
    lean = site.add_server()
    assert (status(live), status(lean)) == (b"200", b"000")
    assert lean.http.get("/healthz").is_success

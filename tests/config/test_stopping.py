"""Servers and workers that are asked to stop, or are killed."""

import http.client
import json
import signal
import time
from contextlib import closing
from pathlib import Path

import pytest

from events.log import times
from tests.support.outages import next_move, of_type
from tests.support.people import ok
from tests.support.servers import wait_until

SIGNALS = [signal.SIGTERM, pytest.param(signal.SIGINT, marks=pytest.mark.soak)]
BEFORE_IT_WOULD_BE_KILLED = 8
"""Seconds. A server's parent process kills one that has not stopped in ten."""


def is_running(pid):
    try:
        return "\nState:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.parametrize("number", SIGNALS)
def test_a_signal_ends_streams_and_lets_a_request_in_flight_finish(site, number):
    server = site.start()
    match_id, (ada, _) = server.table()
    body = json.dumps({"action": ada.match(match_id)["prompt"]["choices"][0]["action"]}).encode()
    headers = ada.headers | {"Content-Length": str(len(body)), "Expect": "100-continue"}
    with (
        closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as slow,
        ada.stream(f"/matches/{match_id}/stream") as stream,
    ):
        slow.request("POST", f"/api/v1/matches/{match_id}/actions", headers=headers)
        assert slow.sock.recv(1024).startswith(b"HTTP/1.1 100")
        assert next(stream)[1] == "match"
        assert wait_until(lambda: server.http.get("/readyz").json()["clock"])  # It then idles.
        for process in (server, *site.workers):
            process.process.send_signal(number)
        assert list(stream) == []
        slow.send(body)
        answer = slow.getresponse()
        assert (answer.status, json.load(answer)["receipt"]["match"]) == (200, match_id)
        for process in (server, *site.workers):
            assert process.process.wait(BEFORE_IT_WOULD_BE_KILLED) == 0, process.output()
            assert "Traceback" not in process.output()


@pytest.mark.one_stack
def test_a_taken_port_is_refused_and_killing_the_parent_frees_it(site):
    server = site.start()
    second = site.run("serve", "--port", server.port)
    assert second.returncode == 1
    assert f"can't listen on 127.0.0.1:{server.port}" in second.stderr

    _, *children = server.pids()
    assert children
    server.process.kill()
    wait_until(lambda: not any(map(is_running, children)), what="the end of the orphans")
    assert not server.answers()


@pytest.mark.parametrize("down", [7, pytest.param(25, marks=pytest.mark.soak)])
@pytest.mark.full_stack
def test_a_server_killed_after_a_move_keeps_it_and_gives_the_lost_time_back(site, down):
    server = site.start()
    match_id, players = server.table(game="american-dictator", turn_seconds=5)
    [waiting] = players[0].match(match_id)["waiting_on"]
    ada = players[waiting["seat"]]
    acted = ok(next_move(ada, match_id)())
    server.kill()
    killed_at = times.now()
    time.sleep(down)  # The worker, which stays up, reads the real clock.
    back_at = times.now()
    server.start()

    renewal = wait_until(lambda: of_type(ada, match_id, "clock.renewed"))[0]
    receipt, events = acted["receipt"], ada.events(match_id)
    assert events[receipt["seq"] - 1]["hash"] == receipt["hash"]
    assert renewal["seq"] == receipt["seq"] + 1
    left = times.parse(acted["match"]["waiting_on"][0]["deadline"]) - killed_at
    assert times.parse(renewal["data"]["deadline"]) - back_at >= left

"""Requests that are answered together."""

import threading
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from django.db import OperationalError, connection

from api.matches.audience import Audience
from api.server import group_lane
from events.proof import issuing
from events.storage import direct, writes
from tests.support.engine import actions
from tests.support.outages import assert_unavailable, next_move
from tests.support.people import ok, refused
from tests.support.servers import wait_until


@pytest.fixture
def tables(api):
    return [(match_id, players[0]) for match_id, players in (api.table() for _ in range(3))]


@pytest.fixture
def together(api, front, monkeypatch):
    """Sends requests while the action lane is held up, so that they make one group."""
    lane, write, groups = front.front._group_lanes["action"], writes.write, []
    match_id, (holder, _) = api.table()
    holding = next_move(holder, match_id)

    def send(*requests):
        held, queued = threading.Event(), threading.Event()

        def hold(some):
            held.set()
            queued.wait(30)
            groups.append(len(some))
            return write(some)

        monkeypatch.setattr(writes, "write", hold)
        monkeypatch.setattr(group_lane.GroupLane, "_pace", lambda lane: 30)
        arrived, run = [], lane.run
        monkeypatch.setattr(lane, "run", lambda *job: (run(*job), arrived.append(job))[0])
        with ThreadPoolExecutor(8) as threads:
            threads.submit(holding)
            assert held.wait(30)
            answers = [threads.submit(request) for request in requests]
            wait_until(lambda: len(arrived) > len(requests))
            queued.set()
            return [answer.result() for answer in answers]

    send.groups = groups
    return send


def test_they_share_one_commit_and_each_gets_its_own_answer(tables, together):
    moves = [next_move(player, match_id) for match_id, player in tables]
    ok(tables[2][1].request("DELETE", "/tokens/current"))
    answers = together(*moves)
    assert [answer.status_code for answer in answers] == [200, 200, 401]
    assert [ok(answer)["match"]["id"] for answer in answers[:2]] == [t[0] for t in tables[:2]]
    assert together.groups == [1, 2]


def test_a_fault_in_showing_one_match_spoils_no_other_answer(tables, together, monkeypatch):
    moves, show = [next_move(player, match_id) for match_id, player in tables], Audience.match
    broken = tables[0][0]
    monkeypatch.setattr(Audience, "match", lambda a: 1 / 0 if a.current.id == broken else show(a))
    tables[0][1].http.event_hooks["response"].clear()  # The schema has no 500.
    answers = together(*moves)
    assert [answer.status_code for answer in answers] == [500, 200, 200]
    assert answers[0].headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("step", [(direct, "fetch_together"), (writes, "write")])
def test_when_the_database_fails_nothing_is_signed(tables, monkeypatch, step):
    def fail(*_):
        raise OperationalError("the connection was lost")

    signed, move = [], next_move(tables[0][1], tables[0][0])
    monkeypatch.setattr(issuing, "receipt", signed.append)
    monkeypatch.setattr(*step, fail)
    assert_unavailable(move())
    assert signed == []


@pytest.mark.full_stack
def test_requests_for_a_locked_match_hold_no_thread(tables, postgres, settings):
    (locked, ada), (free, bob), _ = tables
    move = next_move(ada, locked)
    with ThreadPoolExecutor(12) as threads:
        with psycopg.connect(postgres.url(connection.settings_dict["NAME"])) as holder:
            holder.execute("SELECT 1 FROM projected_match WHERE id = %s FOR UPDATE", [locked])
            settings.DATABASE_TIMEOUT = 0
            refused(ada.post(f"/matches/{locked}/resign"), 503, "unavailable")
            settings.DATABASE_TIMEOUT = 60
            waiting = [threads.submit(move) for _ in range(12)]
            bob.move(free)
            assert not any(answer.done() for answer in waiting)
        assert {ok(answer.result())["receipt"]["seq"] for answer in waiting} == {
            ada.match(locked)["seq"]
        }
    assert actions(locked, ada) == 1

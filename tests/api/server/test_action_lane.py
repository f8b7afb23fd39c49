"""Actions that are answered together: each still stands or falls alone."""

import asyncio
import io
import json
import time

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection

from api.http import tracing
from api.routes import router
from api.server import action_lane
from api.server.action_lane import answer_together
from api.server.answering import Django
from events.storage import flags, snapshots, statements
from events.storage.models import RefusedAction
from tests.support.people import ok


def together(*requests):
    """Answer these requests as one convoy. Gives each status, or None."""
    answers = []
    answer_together(Django(), list(requests), answers.extend)
    return [answer and answer.status for answer in answers]


def request(match_id, player, action=None, key=""):
    action = action or player.match(match_id)["prompt"]["choices"][0]["action"]
    body = json.dumps({"action": action}).encode()
    environ = {
        "REQUEST_METHOD": "POST",
        "PATH_INFO": f"/api/v1/matches/{match_id}/actions",
        "HTTP_AUTHORIZATION": player.headers["Authorization"],
        "HTTP_IDEMPOTENCY_KEY": key,
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.input": io.BytesIO(body),
        tracing.ID: "test",
    }
    router.attach(environ, environ["PATH_INFO"])
    return match_id, environ


def actions(match_id, player):
    return sum(event["type"] == "action" for event in player.events(match_id))


@pytest.fixture
def tables(api):
    return [(match_id, players[0]) for match_id, players in (api.table() for _ in range(3))]


@pytest.fixture
def writes(monkeypatch):
    sizes, write = [], statements.write
    monkeypatch.setattr(statements, "write", lambda some: sizes.append(len(some)) or write(some))
    return sizes


def test_they_share_one_commit(tables, writes):
    assert together(*(request(*table, key="k") for table in tables)) == [200] * 3
    assert writes == [3]
    assert [actions(*table) for table in tables] == [1] * 3
    call_command("rebuild", check=True)


def test_a_refusal_is_noted_once_and_holds_up_no_other(tables):
    signed_out = request(*tables[2])
    ok(tables[2][1].request("DELETE", "/tokens/current"))
    illegal = request(*tables[0], action={"type": "play_region", "card": 0})
    assert together(illegal, request(*tables[1]), signed_out) == [422, 200, 401]
    assert RefusedAction.objects.count() == 1


def test_one_whose_match_moved_meanwhile_is_not_answered(api, tables, monkeypatch):
    match_id, (ada, bob) = api.table()
    read = statements.read_many

    def read_before_a_rival(match_ids):
        rows = read(match_ids)
        bob.move(match_id)
        return rows

    monkeypatch.setattr(statements, "read_many", read_before_a_rival)
    assert together(request(match_id, ada), request(*tables[0])) == [None, 200]
    assert (actions(match_id, ada), actions(*tables[0])) == (1, 1)


def test_a_key_that_was_used_holds_up_no_other(tables):
    match_id, ada = tables[0]
    ada.create(headers={"Idempotency-Key": "k"})
    assert together(request(match_id, ada, key="k"), request(*tables[1])) == [None, 200]
    assert [actions(*table) for table in tables] == [0, 1, 0]


def test_a_key_that_is_sent_to_two_matches_at_once_holds_up_no_other(tables):
    first, ada = tables[0]
    second = ada.create(bots=1)["id"]
    twins = request(first, ada, key="k"), request(second, ada, key="k")
    assert together(*twins, request(*tables[1])) == [None, 200, 200]
    assert [actions(*table) for table in (tables[0], (second, ada), tables[1])] == [0, 1, 1]


def test_a_state_that_cannot_be_stored_holds_up_no_other(tables, monkeypatch):
    broken, pack = tables[0][0], snapshots.pack
    monkeypatch.setattr(snapshots, "pack", lambda m: 1 / 0 if m.id == broken else pack(m))
    assert together(*(request(*table) for table in tables)) == [503, 200, 200]
    assert [flag.match for flag in flags.flagged()] == [broken]


def test_a_repeat_gets_its_first_answer(tables):
    first = request(*tables[0], key="k")
    assert together(first) == together(first) == [200]
    assert actions(*tables[0]) == 1


def test_when_the_commit_fails_nobody_is_told_yes(tables, monkeypatch):
    def fail(commits):
        connection.close()
        raise OperationalError("the connection was lost")

    requests = [request(*table) for table in tables]
    monkeypatch.setattr(statements, "write", fail)
    assert together(*requests) == [503] * 3


def test_a_flood_at_a_match_does_not_keep_its_players_waiting(monkeypatch):
    def answer_slowly(django, requests, release):
        time.sleep(0.002)
        release(["an answer"] * len(requests))

    async def flood(lane):
        while True:
            await lane.run("m", {}, ("elsewhere", ""))

    async def act_during_a_flood():
        lane = action_lane.ActionLane(None)
        floods = [asyncio.create_task(flood(lane)) for _ in range(16)]
        await asyncio.sleep(0)
        actions = [lane.run("m", {}, ("home", "ada")) for _ in range(3)]
        _, starved = await asyncio.wait(actions, timeout=20)
        for task in floods:
            task.cancel()
        await lane.run("last", {}, ("elsewhere", ""))
        return starved

    monkeypatch.setattr(action_lane, "answer_together", answer_slowly)
    assert not asyncio.run(act_during_a_flood())
